"""How a pupil stands at a topic, from their marked answers, and what they should catch up on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from trainer.marking.results import percent

T = TypeVar("T")

#: A level rests on this many answers. A set mix gives each topic as many, unless it is cut short.
ENOUGH = 3
#: With this many wrong, no further answer out of `ENOUGH` could save a pupil from being weak.
ENOUGH_WRONG = 2
#: In per cent.
STRONG_FROM, WEAK_BELOW = 80, 60
#: Catch-up on more topics than this, all at once, is more than a weak pupil will do.
CATCH_UP_AT_ONCE = 3


class Level(StrEnum):
    STRONG = "strong"
    PARTLY = "partly"
    WEAK = "weak"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Evidence:
    """Some answers on one topic.

    >>> [Evidence(right, 3).level.value for right in range(4)]
    ['weak', 'weak', 'partly', 'strong']
    >>> [Evidence(right, 2).level.value for right in range(3)]
    ['weak', 'unknown', 'unknown']
    """

    right: int = 0
    answers: int = 0

    def __add__(self, other: "Evidence") -> "Evidence":
        return Evidence(self.right + other.right, self.answers + other.answers)

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.answers or 1)

    @property
    def mark(self) -> int:
        return percent(self.right, self.answers or 1)

    @property
    def level(self) -> Level:
        if self.answers < ENOUGH and self.answers - self.right < ENOUGH_WRONG:
            return Level.UNKNOWN
        if 100 * self.share < WEAK_BELOW:
            return Level.WEAK
        return Level.STRONG if 100 * self.share >= STRONG_FROM else Level.PARTLY

    def sample(self, most: int) -> "Evidence":
        """At most that many of the answers, with as nearly the same share right as can be."""
        answers = min(most, self.answers)
        return Evidence(int(self.share * answers + Fraction(1, 2)), answers)


def standing(latest_first: Iterable[Evidence]) -> Evidence:
    """The latest round on a topic decides. Earlier ones only make up the number, if it is short.

    >>> standing([Evidence(0, 3), Evidence(16, 16)])
    Evidence(right=0, answers=3)
    >>> standing([Evidence(1, 2), Evidence(14, 16)])
    Evidence(right=2, answers=3)
    """
    so_far = Evidence()
    for one in latest_first:
        so_far += one.sample(ENOUGH - so_far.answers) if so_far.answers else one
        if so_far.level != Level.UNKNOWN:
            break
    return so_far


def topics_at(level: Level, by_topic: Mapping[T, Evidence]) -> list[T]:
    """The weakest first, and equals in the order given."""
    found = (topic for topic, evidence in by_topic.items() if evidence.level == level)
    return sorted(found, key=lambda topic: by_topic[topic].share)
