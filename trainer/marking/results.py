"""What a pupil's work has come to. Plain values: no database, no clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple, Self

# These names are stored.
_PLAIN = "note", "started", "mark", "lateness", "amount", "accepted"
_ROUND_TIMES = "started_at", "finished_at"

#: Why a piece of work is not asked of a pupil.
EXCUSED, NOT_SET, NOT_OPEN, OPTIONAL = "Excused", "Not set", "Not open yet", "Optional"


class Round(NamedTuple):
    """One attempt at a check, or one round of a drill."""

    drill_id: str
    started_at: datetime
    finished_at: datetime | None
    answered: int
    length: int
    scored: int
    voided: bool
    spent_ms: int = 0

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
    #: The rounds that gave the mark, and the one that is waiting to be finished.
    counting: Sequence[Round] = ()
    unfinished: Round | None = None
    #: `Late`, `Overdue`, or nothing.
    lateness: str = ""
    #: How much they have done, in answers, sections or moves. More of it after closing is late.
    amount: int = 0
    #: It includes work done while the assignment was closed.
    accepted: bool = False
    #: Why it is not asked of them, if so. It then has no mark, and is neither done nor missed.
    exempt: str = ""
    #: The mark is the teacher's own.
    overridden: bool = False

    @classmethod
    def not_asked(cls, why: str) -> Self:
        return cls(why, can_go_on=False, exempt=why)

    @property
    def counted(self) -> Round | None:
        """The latest round to bear on the mark."""
        return self.counting[-1] if self.counting else None

    @property
    def done(self) -> bool:
        """By the pupil, or by the teacher's giving a mark."""
        return bool(self.done_at or self.overridden)

    @property
    def to_do(self) -> bool:
        return self.can_go_on and not self.done

    @property
    def settled(self) -> bool:
        """The pupil owes nothing."""
        return self.done or bool(self.exempt)

    @property
    def spent_ms(self) -> int:
        return sum(one.spent_ms for one in self.rounds)

    @property
    def effort(self) -> str:
        """In words, for work in rounds. It has no part in the mark."""
        if not (rounds := sum(bool(one.answered) for one in self.rounds)):
            return ""
        minutes = round(self.spent_ms / 60_000) or "under 1"
        return f"{rounds} round{'s' * (rounds > 1)}" + (f", {minutes} min" * bool(self.spent_ms))

    @property
    def summary(self) -> str:
        return self.note if self.mark is None else f"{self.note} ({self.mark}%)"

    def as_optional(self) -> Self:
        note = self.note if self.started else OPTIONAL
        return replace(self, note=note, mark=None, counting=(), lateness="", exempt=OPTIONAL)

    def with_override(self, mark: int | None) -> Self:
        if mark is None or self.exempt:
            return self
        lateness = "" if self.lateness == "Overdue" else self.lateness
        note = f"{self.note}, mark set by the teacher"
        return replace(self, mark=mark, overridden=True, note=note, lateness=lateness)

    def to_json(self) -> dict[str, Any]:
        """For a mark that is fixed, and so has nothing to go on with."""
        rounds = [
            one._asdict() | {name: _text(getattr(one, name)) for name in _ROUND_TIMES}
            for one in self.rounds
        ]
        return {name: getattr(self, name) for name in _PLAIN} | {
            "done_at": _text(self.done_at),
            "rounds": rounds,
            "counting": [one.drill_id for one in self.counting],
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
            counting=[one for one in rounds if one.drill_id in stored["counting"]],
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


def mark_of(rounds: Sequence[Round]) -> int:
    return percent(sum(one.scored for one in rounds), sum(one.length for one in rounds))


def later_half(rounds: Sequence[Round]) -> Sequence[Round]:
    """Early rounds drop out as a pupil learns, and a lucky one weighs less the more there are.

    >>> [later_half("abcde"[:n]) for n in range(1, 6)]
    ['a', 'b', 'bc', 'cd', 'cde']
    """
    return rounds[len(rounds) // 2 :]


def average(marks: Sequence[int]) -> int:
    """Rounded in the same way.

    >>> average([50, 75])
    63
    """
    return percent(sum(marks), 100 * len(marks))
