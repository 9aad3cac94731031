"""The player behind a request."""

import secrets

from flask import Response, g, request, session
from sqlalchemy import bindparam, delete, select

from trainer.accounts.tables import Player, SignIn
from trainer.core import clock
from trainer.core.security import digest
from trainer.core.site import db, site

_BY_TOKEN = select(Player).join(SignIn).where(SignIn.token_hash == bindparam("token_hash"))
_BY_TOKEN_LOCKED = _BY_TOKEN.with_for_update(of=Player, key_share=True)


def current_player() -> Player | None:
    """Who is playing, or None before their first move or answer."""
    if "player" not in g:
        g.player = _token() and db().scalar(_BY_TOKEN, {"token_hash": _token()})
    player: Player | None = g.player
    return player


def locked_player() -> Player | None:
    """Inside `writing()`: the player, whose other writes now wait for this one."""
    g.player = _token() and db().scalar(_BY_TOKEN_LOCKED, {"token_hash": _token()})
    return current_player()


def acting_player() -> Player:
    """Like `locked_player`, but a first visitor becomes a guest."""
    if player := locked_player():
        return player
    guest = Player()
    db().add(guest)
    db().flush()
    remember(guest)
    return guest


def remember(player: Player, *, stay: bool = True) -> None:
    """Inside `writing()`: give this browser a new token. Its CSRF token stays valid."""
    db().execute(delete(SignIn).where(SignIn.token_hash == _token()))
    session["token"] = secrets.token_urlsafe(24)
    session.permanent = stay
    db().add(SignIn(token_hash=_token(), player_id=player.id))
    g.player = player


def sign_in(player: Player, *, stay: bool = True, bring_history: bool = False) -> None:
    """Inside `writing()`. Tabs left open by whoever was here before can no longer post.

    With `bring_history`, a guest who was here is merged into the player.
    """
    here = locked_player()
    if bring_history and here and here.is_guest and here != player:
        _merge(here, player)
    sign_out()
    remember(player, stay=stay)


def _merge(guest: Player, player: Player) -> None:
    """The guest's history becomes the player's, and the guest goes."""
    db().refresh(player, with_for_update={"key_share": True})
    for move_history in site().registry.merges:
        move_history(guest.id, player.id)
    db().flush()
    db().delete(guest)


def sign_out() -> None:
    """Inside `writing()`."""
    db().execute(delete(SignIn).where(SignIn.token_hash == _token()))
    session.clear()
    g.pop("csrf_token", None)
    g.player = None


def renew_cookie(response: Response) -> Response:
    """Once a day, so that a guest who keeps coming back is never forgotten."""
    if request.method == "GET" and response.mimetype == "text/html" and session.permanent:
        today = clock.now().toordinal()
        if session.get("renewed") != today:
            session["renewed"] = today
    return response


def _token() -> str | None:
    token = session.get("token")
    return digest(token) if token else None
