"""Shares and medians, each with its 95% interval."""

from collections.abc import Sequence
from math import comb, floor, hypot, sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Z = NormalDist().inv_cdf(0.975)
_EXACT_UP_TO = 200


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, count: int) -> Estimate:
    """Wilson's score interval, which stays sensible for few tries, none right and all right."""
    value, pull = hits / count, Z * Z / count
    centre = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Estimate(value, centre - reach if hits else 0, centre + reach if hits < count else 1)


def median(values: Sequence[float] | NDArray[Any]) -> Estimate:
    """The interval is a pair of the values, chosen by rank. Under six values it is their range."""
    ordered, count = np.sort(values), len(values)
    outside = _ranks_outside(count)
    middle = (ordered[(count - 1) // 2] + ordered[count // 2]) / 2
    return Estimate(float(middle), float(ordered[outside]), float(ordered[-1 - outside]))


def _ranks_outside(count: int) -> int:
    """The largest k for which k heads or fewer in `count` tosses has a chance of at most 2.5%."""
    if count > _EXACT_UP_TO:
        return floor((count - 1 - Z * sqrt(count)) / 2)
    heads, ways = 0, 1
    while 40 * (ways := ways + comb(count, heads + 1)) <= 2**count:
        heads += 1
    return heads


def change(before: Estimate, after: Estimate) -> int:
    """1 for a rise and -1 for a fall beyond chance, else 0: Newcombe's interval of a difference."""
    gap = after.value - before.value
    if gap > hypot(after.value - after.low, before.high - before.value):
        return 1
    return -1 if -gap > hypot(after.high - after.value, before.value - before.low) else 0
