"""Stops a runaway browser or script. Counted in each process, and far above real use."""

import threading
import time
from collections import Counter

from flask import Flask, request, session

from trainer.core.errors import TryLater
from trainer.core.site import site

PER_BROWSER = 3_000
# A whole school shares one address.
PER_ADDRESS = 60_000


class MinuteCounter:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started = time.monotonic()
        self._counts: Counter[str] = Counter()

    def count(self, key: str, limit: int) -> None:
        with self._lock:
            age = time.monotonic() - self._started
            if age >= 60:
                self._started += age
                self._counts.clear()
            self._counts[key] += 1
            if self._counts[key] > limit:
                message = f"Too many requests: the limit is {limit:,} a minute. Wait a moment."
                raise TryLater(429, "too_many_requests", message, int(60 - age) + 1)


def install(app: Flask) -> None:
    if not site(app).settings.rate_limits:
        return
    counter = MinuteCounter()

    @app.before_request
    def count_request() -> None:
        if browser := session.get("csrf_token"):
            counter.count(browser, PER_BROWSER)
        counter.count(request.remote_addr or "", PER_ADDRESS)
