"""A pupil's new password, which their browser may be shown until they move on.

The password is stored nowhere. The session holds a seed, from which only this server can make it.
"""

from typing import NamedTuple

from flask import Response, current_app, request, session
from werkzeug.security import check_password_hash

from trainer.accounts import passwords, visitor
from trainer.classroom.joining.sitting import AWAY_AFTER
from trainer.core import clock
from trainer.core.security import post_hash

_PAGE = 200, "text/html"


class Shown(NamedTuple):
    password: str
    seconds_left: int


def make_hash() -> str:
    """The same for both clicks of a double click, as either reply may be the one that is shown."""
    return passwords.new_password(_secret(post_hash()))[1]


def offer() -> None:
    """Once the post that called `make_hash` has signed them in."""
    session["welcome"] = post_hash(), int(clock.now().timestamp())


def shown() -> Shown | None:
    player = visitor.current_player()
    if not (player and "welcome" in session):
        return None
    seed, since = session["welcome"]
    password = passwords.invent_password(_secret(seed))
    left = AWAY_AFTER.seconds - abs(int(clock.now().timestamp()) - since)
    works = left > 0 and check_password_hash(player.password_hash or "", password)
    return Shown(password, left) if works else None


def withdraw(response: Response) -> Response:
    """Opening any other page ends it, so that Back shows the next pupil nothing."""
    opened = request.method == "GET" and (response.status_code, response.mimetype) == _PAGE
    if opened and request.endpoint != "classroom.welcome" and "welcome" in session:
        del session["welcome"]
    return response


def _secret(seed: str) -> str:
    return f"{current_app.config['SECRET_KEY']}:password:{seed}"
