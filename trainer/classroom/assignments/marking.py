"""What a pupil's work has come to. Plain values: no database, no clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Self

# These names are stored.
_PLAIN = "note", "started", "mark", "lateness", "amount", "accepted"
_ROUND_TIMES = "started_at", "finished_at"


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
    #: How much they have done, in answers, sections or moves. More of it after closing is late.
    amount: int = 0
    #: It includes work done while the assignment was closed.
    accepted: bool = False

    @property
    def summary(self) -> str:
        return f"{self.note} ({self.mark}%)" if self.counted else self.note

    def to_json(self) -> dict[str, Any]:
        """For a mark that is fixed, and so has nothing to go on with."""
        rounds = [
            one._asdict() | {name: _text(getattr(one, name)) for name in _ROUND_TIMES}
            for one in self.rounds
        ]
        return {name: getattr(self, name) for name in _PLAIN} | {
            "done_at": _text(self.done_at),
            "rounds": rounds,
            "counted": self.counted and self.counted.drill_id,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        rounds = [
            Round(**one | {name: _moment(one[name]) for name in _ROUND_TIMES})
            for one in stored["rounds"]
        ]
        return cls(
            **{name: stored[name] for name in _PLAIN},
            done_at=_moment(stored["done_at"]),
            can_go_on=False,
            rounds=rounds,
            counted=next((one for one in rounds if one.drill_id == stored["counted"]), None),
        )


def _text(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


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
