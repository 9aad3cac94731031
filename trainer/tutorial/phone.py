"""Opens an exercise on a phone, and on request signs that phone in as the same player."""

import secrets
from datetime import timedelta
from typing import Any
from urllib.parse import quote

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import delete, exists, select

from trainer.accounts import visitor
from trainer.accounts.tables import Player, SignIn
from trainer.core import address, clock
from trainer.core.body import Body
from trainer.core.errors import Refusal
from trainer.core.security import digest
from trainer.core.site import db, writing
from trainer.tutorial.sections import section_named
from trainer.tutorial.tables import PhoneCode

LIFETIME = timedelta(minutes=3)
blueprint = Blueprint("phone", __name__)


@blueprint.post("/api/pages/tutorial/<slug>/phone")
def offer(slug: str) -> dict[str, Any]:
    """A QR code of the exercise's address or, with `sign_in`, of a new one-use code."""
    section, body = section_named(slug), Body()
    path = f"{section.url}#try-{quote(body.choice('exercise', section.exercises))}"
    if (origin := address.shared_url()) is None:
        return {"url": None}
    if body.flag("sign_in"):
        path = f"/phone/{_new_code(path)}"
    url = origin + path
    qr = address.qr_code(url, "A QR code that opens this exercise")
    return {"url": url, "qr": qr, "seconds": LIFETIME.total_seconds()}


@blueprint.get("/phone/<id:code>")
def ask(code: str) -> ResponseReturnValue:
    """Uses nothing up, because camera apps fetch a link before anyone has tapped it."""
    return _confirmation(_live(code))


@blueprint.post("/phone/<id:code>")
def sign_in(code: str) -> ResponseReturnValue:
    with writing():
        here = visitor.locked_player()
        kept = _live(code, lock=True)
        # The form names whoever it warned about. Anyone else here now gets a warning of their own.
        warned = not here or request.form.get("replaces") == here.public_id
        if warned:
            player = db().get_one(Player, kept.player_id)
            db().delete(kept)
            bring = request.form.get("history") == "bring"
            visitor.sign_in(player, stay="stay" in request.form, bring_history=bring)
    return redirect(kept.destination, 303) if warned else _confirmation(kept)


def _confirmation(kept: PhoneCode) -> ResponseReturnValue:
    here = visitor.current_player()
    if here and here.id == kept.player_id:
        return redirect(kept.destination, 303)
    player = db().get_one(Player, kept.player_id)
    return render_template("tutorial/phone.html", owner=player, here=here, onward=kept.destination)


def _new_code(destination: str) -> str:
    code = secrets.token_urlsafe(12)
    with writing() as session:
        player = visitor.acting_player()
        session.flush()
        now = clock.now()
        stale = (PhoneCode.player_id == player.id) | (PhoneCode.expires_at < now)
        session.execute(delete(PhoneCode).where(stale))
        session.add(
            PhoneCode(
                player_id=player.id,
                code_hash=digest(code),
                destination=destination,
                expires_at=now + LIFETIME,
            )
        )
    return code


def _live(code: str, *, lock: bool = False) -> PhoneCode:
    query = select(PhoneCode).filter_by(code_hash=digest(code))
    kept = db().scalar(query.with_for_update() if lock else query)
    if kept and kept.expires_at > clock.now():
        # A new password ends every earlier sign-in, and so must end a code that one of them made.
        earlier = SignIn.created_at <= kept.expires_at - LIFETIME
        if db().scalar(select(exists().where(SignIn.player_id == kept.player_id, earlier))):
            return kept
    message = "This code has been used, or has run out. Ask for a new one on the other screen."
    raise Refusal(410, "code_gone", message)
