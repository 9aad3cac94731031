"""A run of answers to one kind of drill, the ways to cut it up, and early against late."""

from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.progress import estimates
from trainer.progress.estimates import Estimate, change
from trainer.progress.wording import percent, seconds, went

MOST_POINTS = 20
MOST_CHECKS = 8
FEWEST_IN_A_POINT = 4
FEWEST_TO_COMPARE = 40
_MOST_AT_AN_END = 100
# With fewer, no pair of values makes a 95% interval for their median.
_FEWEST_TIMED = 6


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


@dataclass(frozen=True)
class Trend:
    before: Answers
    after: Answers

    @classmethod
    def of_practice(cls, answers: Answers) -> "Trend | None":
        practice = answers.practice
        if len(practice) < FEWEST_TO_COMPARE:
            return None
        end = min(_MOST_AT_AN_END, max(FEWEST_TO_COMPARE // 2, len(practice) // 3))
        return cls(practice[:end], practice[-end:])

    @classmethod
    def of_checks(cls, answers: Answers) -> "Trend | None":
        return cls(answers.checks[0], answers.checks[-1]) if len(answers.checks) > 1 else None

    @classmethod
    def fairest(cls, answers: Answers) -> "Trend | None":
        """Checks are the fair measure, unless most of the practice has come since the latest."""
        checks, practice = cls.of_checks(answers), cls.of_practice(answers)
        if checks and (not practice or checks.after.middle >= answers.middle):
            return checks
        return practice

    @property
    def in_checks(self) -> bool:
        return bool(self.before.check[0])

    @property
    def surer(self) -> int:
        """1 if clearly more accurate, -1 if clearly less, else 0."""
        return change(self.before.accuracy, self.after.accuracy)

    @property
    def quicker(self) -> int:
        before, after = self.before.time, self.after.time
        enough = min(len(self.before.timed), len(self.after.timed)) >= _FEWEST_TIMED
        return -change(before, after) if before and after and enough else 0

    @property
    def accuracy_words(self) -> str:
        return went(percent(self.before.accuracy.value), percent(self.after.accuracy.value))

    @property
    def time_words(self) -> str | None:
        before, after = self.before.time, self.after.time
        return went(seconds(before.value), seconds(after.value)) if before and after else None

    @property
    def words(self) -> str:
        time = f", and your reading time {self.time_words}" if self.time_words else ""
        return f"your accuracy {self.accuracy_words}{time}"
