"""The power law of practice: a measure falls by the same share each time that practice doubles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.progress.estimates import Z

#: How many standard errors the slope must be below zero. Noise does this under 1 time in 100.
CLEAR = 3.5


@dataclass(frozen=True)
class PowerLaw:
    """A straight line through the logarithms, by least squares."""

    slope: float
    #: The mean point, which the line goes through.
    centre: tuple[float, float]
    #: The points' standard deviation about the line, and their sum of squares along it.
    scatter: float
    spread: float
    count: int

    @classmethod
    def through(cls, numbers: Sequence[float], values: Sequence[float]) -> "PowerLaw":
        """Needs at least three points, all above zero."""
        x, y = np.log(numbers), np.log(values)
        centre = float(x.mean()), float(y.mean())
        x, y = x - centre[0], y - centre[1]
        slope = float(x @ y / (x @ x))
        scatter = float(np.sqrt(np.sum((y - slope * x) ** 2) / (len(x) - 2)))
        return cls(slope, centre, scatter, float(x @ x), len(x))

    @property
    def falls(self) -> bool:
        """Clearly, and by enough to notice."""
        return self.gain >= 0.01 and -self.slope > CLEAR * self.scatter / self.spread**0.5

    @property
    def gain(self) -> float:
        """The share that each doubling of practice takes off."""
        return float(1 - 2**self.slope)

    def at(self, numbers: NDArray[Any], side: float = 0) -> NDArray[Any]:
        """The curve; or with a `side` of -1 or 1, that edge of its 95% band."""
        x = np.log(numbers) - self.centre[0]
        error = self.scatter * np.sqrt(1 / self.count + x * x / self.spread)
        reach = _student(self.count - 2) * error
        return np.asarray(np.exp(self.centre[1] + self.slope * x + side * reach))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's series: within 0.3% from 6 degrees up."""
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
