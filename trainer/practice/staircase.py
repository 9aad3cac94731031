"""Finds the exposure at which a learner reads a flash rightly four times in five.

Each flash is shown at the best estimate so far, as in QUEST (Watson and Pelli, 1983): the median
of a posterior over the threshold, on a logarithmic scale.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import exp, log

SHORTEST_MS, LONGEST_MS = 17, 2000
#: Too brief to count a byte.
GLANCE_MS = 250
FIRST_MS = 700
FEWEST_FLASHES = 12

#: How long a flash was really shown, and whether it was read rightly.
Flash = tuple[int, bool]

_AIM, _GUESS, _LAPSE = 0.8, 0.04, 0.03
# Thresholds 4% apart, reaching well past both limits so that "never" has somewhere to go.
_THRESHOLDS = [log(8) + 0.04 * step for step in range(180)]
# How gradually accuracy rises with exposure differs between people, so each is given its chance.
_SPREADS = (0.12, 0.25, 0.5)
_AT_AIM = log((_AIM - _GUESS) / (1 - _LAPSE - _AIM))


def exposure(last_ms: int | None, flashes: Sequence[Flash]) -> int:
    """For the next flash. `last_ms` is the learner's threshold from an earlier drill."""
    wanted = _estimate(last_ms, flashes) if flashes else last_ms or FIRST_MS
    return round(min(LONGEST_MS, max(SHORTEST_MS, wanted)))


def threshold(last_ms: int | None, flashes: Sequence[Flash]) -> int | None:
    """None unless these flashes themselves bear it out."""
    if len(flashes) < FEWEST_FLASHES:
        return None
    found = max(SHORTEST_MS, _estimate(last_ms, flashes))
    near = [right for shown, right in flashes if shown >= 0.75 * found]
    borne_out = len(near) >= FEWEST_FLASHES / 2 and sum(near) >= 0.65 * len(near)
    return round(found) if borne_out and found <= LONGEST_MS else None


def spoiled(exposure_ms: int, shown_ms: int) -> bool:
    """Whether the browser showed something quite other than was asked, by more than a frame."""
    return not max(1, exposure_ms / 2 - SHORTEST_MS) <= shown_ms <= 2 * exposure_ms + SHORTEST_MS


def _estimate(last_ms: int | None, flashes: Sequence[Flash]) -> float:
    seen = [(log(shown), right) for shown, right in flashes]
    weights = [
        _prior(last_ms, level) * sum(_likelihood(level, spread, seen) for spread in _SPREADS)
        for level in _THRESHOLDS
    ]
    half = sum(weights) / 2
    totals = zip(_THRESHOLDS, accumulate(weights), strict=True)
    return exp(next(level for level, total in totals if total >= half))


def _prior(last_ms: int | None, level: float) -> float:
    """Near the last threshold, yet open to a very different day."""
    apart = level - log(last_ms or FIRST_MS)
    anywhere = exp(-((apart / 1.2) ** 2) / 2)
    return anywhere + (20 * exp(-((apart / 0.22) ** 2) / 2) if last_ms else 0)


def _likelihood(level: float, spread: float, seen: Sequence[tuple[float, bool]]) -> float:
    likelihood = 1.0
    for shown, right in seen:
        read = 1 / (1 + exp((level - shown) / spread - _AT_AIM))
        chance = _GUESS + (1 - _GUESS - _LAPSE) * read
        likelihood *= chance if right else 1 - chance
    return likelihood
