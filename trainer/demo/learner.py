"""A learner who follows the power law of practice, and forgets a little between days."""

from dataclasses import dataclass
from math import exp, log1p
from random import Random

#: What each of these values is most often taken for.
_LOOK_ALIKES = {"B": "D", "D": "B", "7": "E", "E": "7", "5": "A", "A": "5"}


@dataclass
class Learner:
    rng: Random
    #: For one digit, at the first try.
    first_ms: float = 9000
    first_miss_rate: float = 0.7
    #: The power law's exponent.
    rate: float = 0.25
    #: The standard deviation of the logarithm of their times.
    scatter: float = 0.25
    answered: int = 0
    rust: float = 0

    def rest(self, days: int) -> None:
        self.rust = 0.12 * log1p(days)

    def read(self, item: str) -> tuple[str, float]:
        """What they take a hex number for, and the time that one digit of it takes in ms."""
        self.answered += 1
        self.rust *= 0.93
        spokes = sum(int(digit, 16).bit_count() for digit in item) / len(item)
        ms = self.first_ms * self.answered**-self.rate * (0.9 + 0.05 * spokes) * (1 + self.rust)
        return "".join(map(self._read_digit, item)), ms * exp(self.rng.gauss(0, self.scatter))

    def _read_digit(self, digit: str) -> str:
        miss_rate = self.first_miss_rate * (1 + self.answered / 10) ** (-2.5 * self.rate)
        if self.rng.random() > (miss_rate + self.rust / 2) * (1.5 if digit in "BD7E" else 0.8):
            return digit
        if digit in _LOOK_ALIKES and self.rng.random() < 0.7:
            return _LOOK_ALIKES[digit]
        return f"{int(digit, 16) ^ self.rng.choice([1, 1, 2, 4, 8]):X}"
