"""How much practice is left until fluent. docs/methods.md gives the method in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.progress.answers import MOST_POINTS, Answers
from trainer.progress.estimates import Z

#: How many standard errors the slope must be below zero. Noise does this under 1 time in 100.
CLEAR = 3.5
FEWEST_ANSWERS = 80
#: No forecast reaches past this many times the practice done so far.
HORIZON = 8
# Fluency is the learner model's to judge. It tends to arrive between the two figures of each
# pair: the share of right answers that are within the target time, and the share missed.
IN_TIME = (0.5, 0.75)
MISSED = (0.15, 0.08)
#: Once good enough, it still takes a few rounds of the values to show it.
TO_SHOW_IT = 100
#: A range is shown if it spans no more answers than this, or if its end is within twice its start.
NARROW = 300
_IN_A_POINT = 10
_QUICKEST = 0.001


@dataclass(frozen=True)
class PowerLaw:
    """A measure falls by the same share each time that practice doubles. By least squares."""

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


@dataclass(frozen=True)
class Curve:
    """Median times, and the law that they follow."""

    numbers: list[float]
    seconds: list[float]
    law: PowerLaw


def practice_curve(answers: Answers) -> Curve | None:
    """None unless the times are clearly falling, and still falling."""
    if len(answers.timed) < FEWEST_ANSWERS:
        return None
    points = _points(answers.timed)
    numbers = [point.middle for point in points]
    seconds = [max(_QUICKEST, float(np.median(point.seconds))) for point in points]
    law = PowerLaw.through(numbers, seconds)
    if not law.falls:
        return None
    # The law never stops falling, but people do: the later half must keep up with it.
    half = len(points) // 2
    late = PowerLaw.through(numbers[half:], seconds[half:])
    if late.slope - 2 * late.scatter / late.spread**0.5 > law.slope and late.gain < law.gain / 2:
        return None
    return Curve(numbers, seconds, law)


def forecast(answers: Answers, target: float | None) -> tuple[int, int] | None:
    """`answers_left` in round numbers, if that is narrow enough to plan by."""
    if not (left := answers_left(answers, target)) or not left[1]:
        return None
    fewest, most = rounded(*left)
    return (fewest, most) if most - fewest <= max(NARROW, fewest) else None


def rounded(fewest: float, most: float) -> tuple[int, int]:
    """A range, widened to round numbers.

    >>> rounded(134, 2210)
    (130, 2300)
    """

    def step(count: float) -> int:
        return int(max(10, 10 ** (len(str(int(count))) - 2)))

    return int(fewest // step(fewest)) * step(fewest), int(most // step(most) + 1) * step(most)


def answers_left(answers: Answers, target: float | None) -> tuple[int, int] | None:
    """The fewest and the most further answers. `target` is in seconds for a whole question.

    Both are 0 when the latest answers are already good enough. None would be a guess.
    """
    if len(answers) < FEWEST_ANSWERS:
        return None
    ahead = np.geomspace(1, HORIZON, 400) * answers.number[-1]
    ready = np.ones((2, len(ahead)), bool) if target is None else _quick(answers, target, ahead)
    if ready is None:
        return None
    # While speed is still some way off, misses hold things up only if they are clearly too many.
    accuracy = _lately(answers).accuracy
    if 1 - (accuracy.value if ready[1, 0] else accuracy.high) > MISSED[0]:
        if (accurate := _accurate(answers, ahead)) is None:
            return None
        ready &= accurate
    if not ready[1].any():
        return None
    fewest, most = ahead[ready.argmax(axis=1)] - ahead[0]
    return round(fewest), round(most) + TO_SHOW_IT if most else 0


def _quick(answers: Answers, target: float, ahead: NDArray[Any]) -> NDArray[Any] | None:
    """Two rows: at which points `ahead` the player may be, and should be, quick enough."""
    if len(answers.timed) < FEWEST_ANSWERS:
        return None
    lately = _lately(answers.timed)
    if np.mean(lately.seconds <= target) >= IN_TIME[1]:
        return np.ones((2, len(ahead)), bool)
    if (curve := practice_curve(answers)) is None:
        return None
    logs = np.log(np.maximum(lately.seconds, _QUICKEST) / curve.law.at(lately.number))
    # From the quartiles, so that one daydream does not widen it.
    scatter = np.ptp(np.percentile(logs, [25, 75])) / 1.349
    soon, late = (target / exp(NormalDist().inv_cdf(share) * scatter) for share in IN_TIME)
    return _reached(curve.law, ahead, soon, late)


def _accurate(answers: Answers, ahead: NDArray[Any]) -> NDArray[Any] | None:
    """The same for misses, if they are falling."""
    points = _points(answers)
    # Half a miss more, so that a faultless run has a logarithm.
    missed = [(len(point) - point.correct + 0.5) / (len(point) + 1) for point in points]
    law = PowerLaw.through([point.middle for point in points], missed)
    return _reached(law, ahead, *MISSED) if law.falls else None


def _reached(law: PowerLaw, ahead: NDArray[Any], soon: float, late: float) -> NDArray[Any]:
    # Half of the band: its very edge and the far threshold are unlikely to come together.
    return np.array([law.at(ahead, -0.5) <= soon, law.at(ahead, 0.5) <= late])


def _points(answers: Answers) -> list[Answers]:
    return answers.split(min(MOST_POINTS, len(answers) // _IN_A_POINT))


def _lately(answers: Answers) -> Answers:
    return answers[-min(200, len(answers) // 2) :]
