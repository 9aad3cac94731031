"""Earlier answers against later ones."""

from dataclasses import dataclass

from trainer.progress.answers import Answers
from trainer.progress.estimates import change
from trainer.progress.wording import percent, seconds, went

FEWEST_TO_COMPARE = 40
_MOST_AT_AN_END = 100
# With fewer, no pair of values makes a 95% interval for their median.
_FEWEST_TIMED = 6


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
