"""Asking for a game's review, and reading it once it is done."""

from flask import current_app
from sqlalchemy import func, select

from game import Review
from trainer.accounts.visitor import locked_player
from trainer.core import clock
from trainer.core.site import db, writing
from trainer.play import games
from trainer.play.tables import WON, Game, StoredReview


def finished(game: Game) -> Review | None:
    if game.status == WON:
        return Review(game.turn, game.turn, None, ())
    kept = db().get(StoredReview, game.id)
    if kept is None or kept.lane is not None:
        return None
    return Review(game.turn, kept.last_winnable, kept.first_lost, tuple(games.parsed(kept.line)))


def ask(game: Game) -> dict[str, float]:
    """Queues the review if it is new, and says how it is getting on."""
    queued = db().get(StoredReview, game.id) or _queue(game.id)
    if queued.lane is not None:
        current_app.extensions["reviewer"].wake(queued.lane)
    earlier = (StoredReview.lane == queued.lane) & (StoredReview.asked_at < queued.asked_at)
    waiting = queued.lane is not None and queued.claimed_until <= clock.now()
    ahead = db().execute(select(func.count()).where(earlier)).scalar_one() if waiting else 0
    return {"progress": round(queued.progress, 2), "ahead": ahead}


def _queue(game_id: str) -> StoredReview:
    with writing():
        # With the player locked, two tabs that ask together make one row.
        games.own_game(game_id, locked_player())
        if (queued := db().get(StoredReview, game_id)) is None:
            now = clock.now()
            queued = StoredReview(game_id=game_id, asked_at=now, lane=0, claimed_until=now)
            db().add(queued)
    return queued
