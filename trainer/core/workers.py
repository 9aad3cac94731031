"""Slow work runs in other processes, at low priority, so that it never holds up a player."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    """At most `size` jobs at once. Processes start on first use and end with the server.

    At the default `niceness`, a job crawls on a busy machine. Lower it if a player is waiting.
    """

    def __init__(self, size: int, *, niceness: int = 19) -> None:
        self._size = size
        self._niceness = niceness
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """`job` must be a module-level function, and its arguments must pickle."""
        with self._lock:
            if self._pool is not None:
                try:
                    return self._pool.submit(job, *args, **kwargs)
                except BrokenProcessPool:
                    pass  # A worker was killed: start afresh.
            # Spawning works everywhere, and forking a threaded server is unsafe.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._size, spawn, _settle_in, (self._niceness,))
            return self._pool.submit(job, *args, **kwargs)

    def close(self) -> None:
        with self._lock:
            if self._pool is not None:
                # Before Python 3.14 there is no public way to stop a job that is running.
                processes = list((self._pool._processes or {}).values())
                self._pool.shutdown(wait=False, cancel_futures=True)
                for process in processes:
                    process.terminate()
                self._pool = None


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
