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
from trainer.play.tables import CLASSIC, COUNTED, FACES, GLYPH, WON, Game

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
    faces: str = GLYPH

    @property
    def as_author_played(self) -> bool:
        return self.classic and self.faces == GLYPH


def results(player_id: int | None) -> list[Result]:
    """Oldest first."""
    # A refused move between cards of two faces is a reading of each.
    refused = select(func.count(Reading.at.distinct())).filter_by(occasion=Game.id, source=REFUSAL)
    query = select(
        func.coalesce(Game.ended_at, Game.started_at),
        Game.utc_offset,
        (Game.mode == CLASSIC) & (Game.started_from == ""),
        Game.status == WON,
        Game.moves,
        refused.scalar_subquery(),
        Game.faces,
    )
    games = db().execute(query.where(Game.player_id == player_id, COUNTED).order_by(Game.ended_at))
    return [
        Result(clock.with_offset(ended, offset).date(), classic, won, moves, misreadings, faces)
        for ended, offset, classic, won, moves, misreadings, faces in games
    ]


def by_mode(games: list[Result]) -> dict[str, list[Result]]:
    """Under a name for each mode and faces played: `Classic`, `Coached binary` and so on."""
    modes = {
        f"{mode} {faces}".removesuffix(f" {GLYPH}"): [
            game for game in games if (game.classic, game.faces) == (classic, faces)
        ]
        for faces in FACES
        for mode, classic in (("Classic", True), ("Coached", False))
    }
    return {mode: played for mode, played in modes.items() if played}
