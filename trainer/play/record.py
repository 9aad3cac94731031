"""A player's ended games, and the original author's record, as published with the game.

>>> AUTHOR_WINS, AUTHOR_GAMES
(16, 100)
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select

from trainer.core import clock
from trainer.core.site import db
from trainer.learning.tables import REFUSAL, Reading
from trainer.play.tables import CLASSIC, COUNTED, WON, Game

#: The games played up to and including each win.
AUTHOR_GAMES_PER_WIN = (26, 10, 8, 2, 3, 1, 6, 2, 3, 1, 15, 3, 5, 4, 1, 10)
AUTHOR_WINS = len(AUTHOR_GAMES_PER_WIN)
AUTHOR_GAMES = sum(AUTHOR_GAMES_PER_WIN)


def games_per_win(results: Iterable[bool]) -> tuple[list[int], int]:
    """A player's record in the author's form, and the games lost since the last win.

    >>> games_per_win([False, False, True, True, False])
    ([3, 1], 1)
    """
    rounds, since = [], 0
    for won in results:
        since += 1
        if won:
            rounds.append(since)
            since = 0
    return rounds, since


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
