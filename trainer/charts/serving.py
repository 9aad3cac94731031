"""A chart as the reply to a request. Each picture is drawn once, and few requests may wait."""

import hashlib
import os
import pickle
import threading
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TYPE_CHECKING

from cachetools import LRUCache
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
    places, seconds = (PLACES, PAGE_SECONDS) if theme else (LONGEST_QUEUE, FILE_SECONDS)
    db().rollback()  # Give the connection back while waiting.
    picture = _studio().picture(_job(chart, theme, suffix), places=places, seconds=seconds)
    return Response(picture, mimetype=_TYPES[suffix])


def warm_up(sample: Chart) -> None:
    """Has a worker ready for charts like this one, since its imports take a second or two."""
    _studio().wake(_job(sample, "light", "svg"))


def _studio() -> "Studio":
    studio: Studio = current_app.extensions["studio"]
    return studio


def _job(chart: Chart, theme: str | None, suffix: str) -> partial[bytes]:
    drawing, title = chart.drawing or _draw_nothing, "" if theme else chart.title
    return partial(render, drawing, chart.size, theme or "light", suffix, title)


def _draw_nothing(figure: "Figure", palette: Palette) -> None:
    figure.text(0.5, 0.5, "Too little data to draw yet.", ha="center", color=palette.quiet)


class Studio:
    def __init__(self) -> None:
        # Someone is waiting for each picture, so workers keep their priority and leave a core free.
        self._workers = Workers(2 if (os.cpu_count() or 1) > 2 else 1, niceness=0)
        self._pictures = LRUCache[bytes, bytes](KEPT_BYTES, len)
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

    def wake(self, job: partial[bytes]) -> None:
        self._workers.wake(job)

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
                self._pictures[key] = future.result()


def _busy() -> TryLater:
    return TryLater(503, "drawing", "Many charts are being drawn. Try again in a moment.", 2)
