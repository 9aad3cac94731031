"""Reads a player's ended games."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select

from trainer.core import clock
from trainer.core.site import db
from trainer.learning.tables import REFUSAL, Reading
from trainer.play.tables import CLASSIC, COUNTED, WON, Game


class Result(NamedTuple):
    day: date
    #: Played from the deal with no help. A continued game never is.
    classic: bool
    won: bool
    moves: int
    misreadings: int


def results(player_id: int | None) -> list[Result]:
    """Oldest first."""
    refused = select(func.count()).where(Reading.occasion == Game.id, Reading.source == REFUSAL)
    query = select(
        func.coalesce(Game.ended_at, Game.started_at),
        Game.utc_offset,
        (Game.mode == CLASSIC) & (Game.started_from == ""),
        Game.status == WON,
        Game.turn,
        refused.scalar_subquery(),
    )
    games = db().execute(query.where(Game.player_id == player_id, COUNTED).order_by(Game.ended_at))
    return [
        Result(clock.with_offset(ended, offset).date(), classic, won, moves, misreadings)
        for ended, offset, classic, won, moves, misreadings in games
    ]


def by_mode(games: list[Result]) -> dict[str, list[Result]]:
    """Under the name of each mode that has been played."""
    modes = {
        "Classic": [game for game in games if game.classic],
        "Coached": [game for game in games if not game.classic],
    }
    return {mode: played for mode, played in modes.items() if played}
