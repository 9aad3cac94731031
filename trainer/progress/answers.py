"""A run of answers to one kind of drill, as arrays, and the ways to cut it up."""

from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.progress import estimates
from trainer.progress.estimates import Estimate

MOST_POINTS = 20
MOST_CHECKS = 8
FEWEST_IN_A_POINT = 4


@dataclass(frozen=True)
class Answers:
    """In the order given."""

    #: Counted from 1 at the player's first answer of this kind.
    number: NDArray[Any]
    #: As `date.toordinal` gives it.
    day: NDArray[Any]
    right: NDArray[Any]
    #: NaN where the answer was not timed.
    seconds: NDArray[Any]
    #: 0 in practice and sprints. In a check, a number that its answers share.
    check: NDArray[Any]

    def __len__(self) -> int:
        return len(self.number)

    def __getitem__(self, which: slice | NDArray[Any]) -> "Answers":
        columns = (self.number, self.day, self.right, self.seconds, self.check)
        return Answers(*(column[which] for column in columns))

    @property
    def correct(self) -> int:
        return int(self.right.sum())

    @property
    def accuracy(self) -> Estimate:
        return estimates.share(self.correct, len(self))

    @cached_property
    def timed(self) -> "Answers":
        """Those that say how fast the player reads. A quick wrong guess does not."""
        return self[self.right & ~np.isnan(self.seconds)]

    @property
    def time(self) -> Estimate | None:
        return estimates.median(self.timed.seconds) if self.timed else None

    @property
    def middle(self) -> float:
        return float(np.median(self.number))

    @cached_property
    def practice(self) -> "Answers":
        return self[self.check == 0]

    @cached_property
    def checks(self) -> list["Answers"]:
        """In the order finished. Of very many, an even spread from the first to the latest."""
        sat = self[self.check > 0]
        finished = list(dict.fromkeys(sat.check[::-1].tolist()))[::-1]
        kept = np.linspace(0, len(finished) - 1, min(len(finished), MOST_CHECKS)).round()
        return [sat[sat.check == finished[int(index)]] for index in kept]

    def split(self, count: int) -> list["Answers"]:
        """Into runs of equal length, give or take one."""
        size = len(self)
        return [self[size * n // count : size * (n + 1) // count] for n in range(count)]

    def by_practice(self) -> list["Answers"]:
        """The points of a curve: more answers make both more points and surer ones."""
        count = min(MOST_POINTS, isqrt(len(self)), len(self) // FEWEST_IN_A_POINT)
        return self.split(max(1, count)) if self else []

    def by_date(self) -> list["Answers"]:
        """A day at a time, or several days where there are many."""
        days = np.unique(self.day)
        if len(days) <= MOST_POINTS:
            return [self[self.day == day] for day in days]
        spans = (self.day - days[0]) // -(-(days[-1] - days[0] + 1) // MOST_POINTS)
        return [self[spans == span] for span in np.unique(spans)]
