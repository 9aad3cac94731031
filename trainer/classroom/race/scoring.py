"""How far each team has got, in seconds of right answers for each of its runners.

A right answer is worth the time that it took, so a slow pupil or a slow topic counts for as much
as a quick one, and nobody can do more than a careful classmate. Misses must be made up before a
runner gains more, at a price that leaves a guesser nothing on average. No team ever goes back.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from trainer.practice.kind import Topic
from trainer.practice.model import DEFAULT_TARGET_MS

#: An answer is worth at most this many of the pupil's target times, so sitting idle earns little.
_PATIENCE = 4
_UNTIMED_TARGET_MS = 10_000
#: A browser's times are believed until they are this far ahead of the clock.
_LEEWAY_SECONDS = 10
#: A beginner is asked only four things at first, so even a typed guess may be one in four.
_MOST_OPTIONS = 4


class Stride(NamedTuple):
    """One answer."""

    at: datetime
    topic: Topic
    item: str
    right: bool
    ms: int | None


@dataclass
class Runner:
    team: str
    joined_at: datetime
    #: Their enrolment's, which has any extra time.
    target_ms: int | None
    strides: list[Stride] = field(default_factory=list)

    def gains(self) -> Iterator[tuple[datetime, float]]:
        """When they took their team further, and by how many seconds."""
        balance = best = 0.0
        longest_ms = _PATIENCE * (self.target_ms or _UNTIMED_TARGET_MS)
        for at, topic, item, right, ms in self.strides:
            effort = topic.effort
            usual = DEFAULT_TARGET_MS * effort / 1000
            took = usual if ms is None else min(ms, longest_ms * effort) / 1000
            # A hasty miss is no cheaper, or it would pay to skip the hard ones.
            balance += took if right else -max(took, usual) / (_options(topic, item) - 1)
            at = max(at, self.joined_at)
            balance = min(balance, (at - self.joined_at).total_seconds() + _LEEWAY_SECONDS)
            if balance > best:
                yield at, balance - best
                best = balance


def distances(runners: Sequence[Runner]) -> dict[str, float]:
    """A gain is shared among those in the team at the time, so a latecomer costs it nothing."""
    # Joining is a gain of nothing, which sorts before the runner's first.
    events = [(one.joined_at, 0.0, one.team) for one in runners]
    events += [(at, gain, one.team) for one in runners for at, gain in one.gains()]
    covered = dict.fromkeys((one.team for one in runners), 0.0)
    sizes: Counter[str] = Counter()
    for _, gain, team in sorted(events):
        if gain:
            covered[team] += gain / sizes[team]
        else:
            sizes[team] += 1
    return covered


@lru_cache(maxsize=4096)
def _options(topic: Topic, item: str) -> int:
    listed = len(topic.ask(item).notation.entry().get("options", ()))
    return listed if 1 < listed < _MOST_OPTIONS else _MOST_OPTIONS
