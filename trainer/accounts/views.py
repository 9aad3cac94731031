"""Taking a name, signing in and out, and changing a password."""

import re

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from sqlalchemy.exc import IntegrityError

from trainer.accounts import passwords, visitor
from trainer.core import clock
from trainer.core.body import clean_name
from trainer.core.errors import Refusal
from trainer.core.pages import feature
from trainer.core.site import writing

blueprint = feature("accounts")


@blueprint.get("/api/v1/session")
def session_state() -> ResponseReturnValue:
    player = visitor.current_player()
    return {
        "csrf_token": generate_csrf(),
        "player": player
        and {"id": player.public_id, "name": player.name, "guest": player.is_guest},
        "kept": visitor.is_kept(),
        "now": clock.now().isoformat(),
    }


@blueprint.get("/account")
def account() -> str:
    return render_template("accounts/account.html")


@blueprint.post("/account/name")
def take_name() -> ResponseReturnValue:
    try:
        name = clean_name(request.form.get("name", ""))
        _name_guest(name, passwords.hash_password(request.form.get("password", "")))
    except Refusal as refusal:
        return render_template("accounts/account.html", problem=refusal.message), refusal.status
    flash(f"You are now {name}. Sign in with that name on any device.")
    return redirect(url_for(".account"), 303)


def _name_guest(name: str, password_hash: str) -> None:
    try:
        with writing():
            player = visitor.acting_player()
            if not player.is_guest:
                raise Refusal(409, "named", f"You already have a name: {player.name}.")
            player.name, player.login = name, passwords.login_for(name)
            player.password_hash = password_hash
    except IntegrityError:
        message = f"The name {name} is taken. Choose another, or sign in if it is yours."
        raise Refusal(409, "name_taken", message) from None


@blueprint.get("/account/sign-in")
def sign_in_form() -> str:
    return render_template("accounts/sign_in.html")


@blueprint.post("/account/sign-in")
def sign_in() -> ResponseReturnValue:
    try:
        name = clean_name(request.form.get("name", ""))
        player = passwords.authenticate(name, request.form.get("password", ""))
    except Refusal as refusal:
        return render_template("accounts/sign_in.html", problem=refusal.message), refusal.status
    bring = request.form.get("history") == "bring"
    with writing():
        visitor.sign_in(player, stay="stay" in request.form, bring_history=bring)
    onward = request.args.get("next", "")
    return redirect(onward if re.fullmatch(r"/\w[\w/?=&%.-]*", onward, re.ASCII) else "/", 303)


@blueprint.post("/account/sign-out")
def sign_out() -> ResponseReturnValue:
    with writing():
        visitor.sign_out()
    flash("Signed out. The next person here starts afresh.")
    return redirect("/", 303)


@blueprint.post("/account/password")
def change_password() -> ResponseReturnValue:
    player = visitor.current_player()
    if not (player and player.login):
        raise Refusal(403, "not_signed_in", "Sign in first, then change your password.")
    try:
        passwords.authenticate(player.login, request.form.get("current", ""))
        password_hash = passwords.hash_password(request.form.get("password", ""))
    except Refusal as refusal:
        wrong = refusal.code == "wrong_password"
        problem = "That is not your current password." if wrong else refusal.message
        return render_template("accounts/account.html", problem=problem), refusal.status
    with writing():
        passwords.set_password(player, password_hash)
        visitor.remember(player, stay=visitor.is_kept())
    flash("Password changed. You are signed out everywhere else.")
    return redirect(url_for(".account"), 303)
