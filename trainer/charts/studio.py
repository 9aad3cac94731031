"""Has each picture drawn once, and limits how many requests may wait for one."""

import hashlib
import os
import pickle
import threading
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from trainer.charts.recent import Recent
from trainer.core.errors import TryLater
from trainer.core.workers import Workers

KEPT_BYTES = 48 * 1024 * 1024
#: Drawings in the queue, counting those whose requests have given up waiting.
LONGEST_QUEUE = 64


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
