"""What a pupil's work has come to. Plain values: no database, no clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple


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


@dataclass(frozen=True)
class Result:
    #: In words, as the gradebook exports it.
    note: str = "Not started"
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
    #: `Late`, `Overdue`, or nothing.
    lateness: str = ""

    @property
    def summary(self) -> str:
        return f"{self.note} ({self.mark}%)" if self.counted else self.note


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
