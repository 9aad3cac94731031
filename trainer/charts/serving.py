"""A chart as the reply to a request. Each picture is drawn once, and few requests may wait."""

import hashlib
import os
import pickle
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from flask import Flask, Response, current_app, request

from trainer.charts.chart import PALETTES, Chart, Palette
from trainer.charts.rendering import render
from trainer.core.body import invalid
from trainer.core.errors import TryLater
from trainer.core.limits import THREADS
from trainer.core.pages import feature
from trainer.core.site import db, site
from trainer.core.workers import Workers

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TYPES = {"svg": "image/svg+xml", "png": "image/png"}
#: So many pictures for pages may wait for a worker, and for so long: a page asks again by itself.
#: A download or a script keeps its place. The thread that is left over turns the rest away.
PLACES, PAGE_SECONDS, FILE_SECONDS = THREADS["charts"] - 1, 20, 90
KEPT_BYTES = 48 * 1024 * 1024
#: Drawings in the queue, counting those whose requests have given up waiting.
LONGEST_QUEUE = 64
T = TypeVar("T")


def install(app: Flask) -> None:
    app.register_blueprint(feature("charts"))
    app.extensions["studio"] = Studio()
    site(app).resources.callback(app.extensions["studio"].close)
    site(app).registry.caches.append(app.extensions["studio"].forget)


def send_chart(chart: Chart, suffix: str) -> Response:
    """With `?theme=light` or `dark`, the picture for a page. Without, a file with its title.

    It waits for a worker, so mark the view `@queued("charts")`.
    """
    theme = request.args.get("theme")
    if theme is not None and theme not in PALETTES:
        raise invalid("theme", f"one of: {', '.join(PALETTES)}")
    drawing, title = chart.drawing or _draw_nothing, "" if theme else chart.title
    job = partial(render, drawing, chart.size, theme or "light", suffix, title)
    places, seconds = (PLACES, PAGE_SECONDS) if theme else (LONGEST_QUEUE, FILE_SECONDS)
    db().rollback()  # Give the connection back while waiting.
    studio: Studio = current_app.extensions["studio"]
    return Response(studio.picture(job, places=places, seconds=seconds), mimetype=_TYPES[suffix])


def _draw_nothing(figure: "Figure", palette: Palette) -> None:
    figure.text(0.5, 0.5, "Too little data to draw yet.", ha="center", color=palette.quiet)


class Studio:
    def __init__(self) -> None:
        self._workers = Workers(min(2, os.cpu_count() or 1))
        self._pictures: Recent[bytes] = Recent(KEPT_BYTES, len)
        # Re-entrant, since a job that is already done calls back at once.
        self._lock = threading.RLock()
        self._queue: dict[bytes, Future[bytes]] = {}
        self._waiting = 0
        #: How many pictures have been sent to the workers.
        self.drawn = 0

    def picture(self, job: partial[bytes], *, places: int, seconds: float) -> bytes:
        """What `job` returns. Raises TryLater if all `places` are taken, or time runs out."""
        key = hashlib.sha256(pickle.dumps(job)).digest()
        with self._lock:
            if kept := self._pictures.get(key):
                return kept
            future = self._queue.get(key)
            if self._waiting >= places or (not future and len(self._queue) >= LONGEST_QUEUE):
                raise _busy()
            if future is None:
                future = self._queue[key] = self._workers.submit(job)
                future.add_done_callback(partial(self._finished, key))
                self.drawn += 1
            self._waiting += 1
        try:
            return future.result(seconds)
        except (TimeoutError, BrokenProcessPool):
            raise _busy() from None
        finally:
            with self._lock:
                self._waiting -= 1

    def forget(self) -> None:
        """Drop every picture, including those still being drawn."""
        with self._lock:
            self._queue.clear()
            self._pictures.clear()

    def close(self) -> None:
        self._workers.close()

    def _finished(self, key: bytes, future: Future[bytes]) -> None:
        with self._lock:
            if self._queue.pop(key, None) and not (future.cancelled() or future.exception()):
                self._pictures.put(key, future.result())


def _busy() -> TryLater:
    return TryLater(503, "drawing", "Many charts are being drawn. Try again in a moment.", 2)


class Recent(Generic[T]):
    """A cache that drops what was used longest ago once the total `weight` passes `capacity`."""

    def __init__(self, capacity: int, weight: Callable[[T], int] = lambda _: 1) -> None:
        self._capacity, self._weight = capacity, weight
        self._lock = threading.Lock()
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._load = 0

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, key: Hashable, value: T) -> None:
        with self._lock:
            if key not in self._kept:
                self._kept[key] = value
                self._load += self._weight(value)
            while self._load > self._capacity:
                self._load -= self._weight(self._kept.popitem(last=False)[1])

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._load = 0
