"""Numbers as the page says them."""

from collections.abc import Callable
from datetime import date

from trainer.progress.estimates import Estimate


def percent(share: float) -> str:
    """Never rounds to all or none.

    >>> percent(0.999), percent(1), percent(0.001)
    ('99%', '100%', '1%')
    """
    return f"{min(0.99, max(0.01, share)) if 0 < share < 1 else share:.0%}"


def seconds(time: float) -> str:
    return f"{time:.{2 if time < 0.995 else 1}f}\N{NO-BREAK SPACE}s"


def interval(estimate: Estimate, unit: Callable[[float], str]) -> str:
    return f"{unit(estimate.low)} to {unit(estimate.high)}"


def went(before: str, after: str) -> str:
    """
    >>> went("40%", "80%"), went("80%", "80%")
    ('went from 40% to 80%', 'stayed at 80%')
    """
    return f"stayed at {before}" if before == after else f"went from {before} to {after}"


def day(ordinal: int) -> str:
    when = date.fromordinal(ordinal)
    return f"{when.day} {when:%b %Y}"


def about(fewest: float, most: float) -> tuple[int, int]:
    """A range, widened to round numbers.

    >>> about(134, 2210)
    (130, 2300)
    """

    def step(count: float) -> int:
        return int(max(10, 10 ** (len(str(int(count))) - 2)))

    return int(fewest // step(fewest)) * step(fewest), int(most // step(most) + 1) * step(most)
