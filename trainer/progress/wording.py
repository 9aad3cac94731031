"""Numbers as the page says them."""

from collections.abc import Callable
from datetime import date
from fractions import Fraction

from trainer.marking import results
from trainer.progress.estimates import Estimate


def percent(share: float) -> str:
    """Rounded as a mark is, and never to all or none.

    >>> percent(10 / 16), percent(0.999), percent(1), percent(0.001)
    ('63%', '99%', '100%', '1%')
    """
    right, asked = Fraction(share).limit_denominator().as_integer_ratio()
    return f"{max(results.percent(right, asked), int(share > 0))}%"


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
