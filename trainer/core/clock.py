"""Now, and what day it is for the player."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from flask import has_request_context, request

_pretended: ContextVar[datetime | None] = ContextVar("pretended", default=None)


def now() -> datetime:
    return _pretended.get() or datetime.now(UTC)


@contextmanager
def stopped_at(moment: datetime) -> Iterator[None]:
    """For the demo, which acts out the past."""
    token = _pretended.set(moment.astimezone(UTC))
    try:
        yield
    finally:
        _pretended.reset(token)


def zone() -> tzinfo:
    """The browser's time zone. It stays in a cookie: only offsets are stored."""
    name = request.cookies.get("zone") if has_request_context() else None
    return ZoneInfo(name) if name and name in _zones() else UTC


def local_now() -> datetime:
    return now().astimezone(zone())


def today() -> date:
    return local_now().date()


def day_of(moment: datetime) -> date:
    return moment.astimezone(zone()).date()


def end_of(day: date) -> datetime:
    """Add days to a date, not to a moment: a day is not 24 hours when the clocks change."""
    return datetime.combine(day, time(23, 59, 59), zone()).astimezone(UTC)


def offset_minutes(moment: datetime) -> int:
    return (moment.utcoffset() or timedelta()) // timedelta(minutes=1)


def with_offset(moment: datetime, minutes: int) -> datetime:
    """A stored moment as the player's clock showed it."""
    return moment.astimezone(timezone(timedelta(minutes=minutes)))


@cache
def _zones() -> set[str]:
    return available_timezones()
