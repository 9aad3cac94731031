"""From what a pupil has done to their standing and mark. Plain rules: no database, no clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from trainer.classroom.assignments.tables import Assignment
from trainer.core.pages import plural

COUNTS = {"best": "The best", "first": "The first", "latest": "The latest"}


class Round(NamedTuple):
    """One attempt at a check, or one round of a drill."""

    drill_id: str
    started_at: datetime
    finished_at: datetime | None
    answered: int
    length: int
    scored: int
    voided: bool

    @property
    def mark(self) -> int:
        return percent(self.scored, self.length)


class Played(NamedTuple):
    won: bool
    moves: int
    ended_at: datetime | None
    #: It was played on from the middle of an earlier game.
    went_back: bool


@dataclass(frozen=True)
class Result:
    standing: str = "Not started"
    started: bool = False
    #: By the server's clock.
    done_at: datetime | None = None
    #: Out of 100.
    mark: int | None = None
    #: Whether there is more that the pupil may do.
    can_go_on: bool = True
    rounds: Sequence[Round] = ()
    #: The round that gave the mark, and the one that is waiting to be finished.
    counted: Round | None = None
    unfinished: Round | None = None

    @property
    def summary(self) -> str:
        return f"{self.standing} ({self.mark}%)" if self.counted else self.standing


def percent(part: int, whole: int) -> int:
    """Halves round up, as in a teacher's mark book.

    >>> percent(1, 8), percent(2, 3)
    (13, 67)
    """
    return (200 * part + whole) // (2 * whole)


def average(marks: Sequence[int]) -> int:
    """Rounded in the same way.

    >>> average([50, 75])
    63
    """
    return percent(sum(marks), 100 * len(marks))


def of_sections(slugs: Sequence[str], completed: Mapping[str, datetime]) -> Result:
    times = [completed[slug] for slug in slugs if slug in completed]
    if not times:
        return Result()
    if len(times) == len(slugs):
        return Result("Done", True, max(times), 100, can_go_on=False)
    return Result(f"{len(times)} of {len(slugs)} read", True, None, percent(len(times), len(slugs)))


def of_drill(assignment: Assignment, rounds: Sequence[Round]) -> Result:
    finished, unfinished = _standing(rounds)
    best = max(finished, key=lambda one: one.scored, default=None)
    met = next((one for one in finished if one.mark >= assignment.goal), None)
    if met and best:
        return Result("Goal met", True, met.finished_at, best.mark, False, rounds, best)
    more = bool(unfinished) or _has_attempts(assignment, finished)
    if best:
        standing = "Goal not met yet" if more else "Goal not met"
        ended = None if more else finished[-1].finished_at
        return Result(standing, True, ended, best.mark, more, rounds, best, unfinished)
    return _under_way(rounds, unfinished)


def of_check(assignment: Assignment, rounds: Sequence[Round]) -> Result:
    finished, unfinished = _standing(rounds)
    if not finished:
        return _under_way(rounds, unfinished)
    best = max(finished, key=lambda one: one.scored)
    counted = {"best": best, "first": finished[0], "latest": finished[-1]}[assignment.counts]
    more = bool(unfinished) or _has_attempts(assignment, finished)
    standing = f"{counted.scored} of {counted.length}"
    done_at = counted.finished_at
    return Result(standing, True, done_at, counted.mark, more, rounds, counted, unfinished)


def of_deal(games: Sequence[Played]) -> Result:
    """A deal has no mark: playing it to an end is the work."""
    if not games:
        return Result()
    ended = min((game.ended_at for game in games if game.ended_at), default=None)
    if wins := [game.moves for game in games if game.won and not game.went_back]:
        return Result(f"Won in {plural(min(wins), 'move')}", True, ended)
    if any(game.won for game in games):
        return Result("Won after going back", True, ended)
    if ended:
        return Result("Played, not won", True, ended)
    return Result(f"{plural(games[-1].moves, 'move')} in", True)


def _standing(rounds: Sequence[Round]) -> tuple[list[Round], Round | None]:
    """Of the rounds that are not void: those that are finished, and the one that is not."""
    valid = [one for one in rounds if not one.voided]
    unfinished = next((one for one in valid if not one.finished_at), None)
    return [one for one in valid if one.finished_at], unfinished


def _has_attempts(assignment: Assignment, finished: Sequence[Round]) -> bool:
    return assignment.attempts is None or len(finished) < assignment.attempts


def _under_way(rounds: Sequence[Round], unfinished: Round | None) -> Result:
    if unfinished is None:
        return Result("Voided, to do again", rounds=rounds) if rounds else Result()
    standing = f"{unfinished.answered} of {unfinished.length} answered"
    return Result(standing, True, rounds=rounds, unfinished=unfinished)
