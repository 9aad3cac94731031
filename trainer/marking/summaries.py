"""Figures that rest on several results: averages, the overall mark, and first against latest."""

from collections.abc import Iterable
from datetime import datetime
from operator import itemgetter
from typing import NamedTuple

from trainer.marking.results import Result, percent


def average(marks: Iterable[int | None]) -> int | None:
    """Of the whole marks that are shown, so that anyone can check it by hand.

    >>> average([50, 75, None]), average([100, 100, 99]), average([None])
    (63, 99, None)
    """
    given = [mark for mark in marks if mark is not None]
    return percent(sum(given), 100 * len(given)) if given else None


def overall(weighted: Iterable[tuple[Result, int]]) -> int | None:
    """Each result counts as many times as its weight. Missed work with no mark counts as 0.

    >>> overall([(Result(mark=90), 2), (Result(closed=True), 1), (Result(), 5)])
    60
    """
    return average(result.counts_as for result, weight in weighted for _ in range(weight))


class FirstAndLatest(NamedTuple):
    first: int
    #: None after only one attempt.
    latest: int | None


def attempts(result: Result, opened_at: datetime) -> list[tuple[datetime, int]]:
    """When each attempt at a check was finished, and its mark. An override stands for them all."""
    if result.exempt:
        return []
    if result.overridden and result.mark is not None:
        return [(result.done_at or opened_at, result.mark)]
    return [(r.finished_at, r.mark) for r in result.rounds if r.finished_at and not r.voided]


def first_and_latest(sat: Iterable[tuple[datetime, int]]) -> FirstAndLatest | None:
    """Of one pupil's attempts at one topic's checks, whichever of them gave the checks' marks."""
    marks = [mark for _, mark in sorted(sat, key=itemgetter(0))]
    return FirstAndLatest(marks[0], marks[-1] if marks[1:] else None) if marks else None
