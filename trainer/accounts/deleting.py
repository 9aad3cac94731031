"""Deleting an account for good."""

from flask import Blueprint, flash, redirect, render_template
from flask.typing import ResponseReturnValue

from trainer.accounts import passwords, visitor
from trainer.accounts.forms import KnownPassword
from trainer.accounts.tables import Player
from trainer.core.errors import Refusal
from trainer.core.forms import Form, TickField
from trainer.core.limits import queued
from trainer.core.site import db, site, writing

blueprint = Blueprint("deleting", __name__, url_prefix="/account/delete")


class DeleteForm(Form):
    password = KnownPassword("Your password")
    sure = TickField("I am sure that I want to lose all of it")


def forget_the_deleted() -> None:
    """Call after the `writing()` that deleted any player: removes what their rows leave behind."""
    for empty in site().registry.caches:
        empty()
    site().database.scrub()


@blueprint.get("")
def ask(problem: str | None = None) -> str:
    return render_template("accounts/delete.html", form=DeleteForm(), problem=problem)


@blueprint.post("")
@queued("passwords")
def delete() -> ResponseReturnValue:
    try:
        _confirm(visitor.current_player(), DeleteForm.posted())
        with writing():
            if player := visitor.locked_player():
                for tidy_up in site().registry.deletions:
                    tidy_up(player.id)
                db().delete(player)
            visitor.sign_out()
    except Refusal as refusal:
        return ask(refusal.message), refusal.status
    forget_the_deleted()
    flash("Your account and everything in it have been deleted.")
    return redirect("/", 303)


def _confirm(player: Player | None, form: DeleteForm) -> None:
    if player is None:
        raise Refusal(404, "no_player", "Nothing is stored for this browser. Sign in first.")
    if not form.sure.data:
        raise Refusal(422, "unconfirmed", "Tick the box to say that you are sure.")
    # On a shared computer, whoever sits down next must not be able to do this.
    if player.login and player.password_hash:
        passwords.authenticate(player.login, form.password.data, "That is not your password.")
