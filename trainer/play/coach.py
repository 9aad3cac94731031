"""The searches that a player waits for: hints, and proofs that a coached game can be won.

They run in processes of their own, apart from each other and from reviews, so that a long search
holds up neither a hint nor anyone's move.
"""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache
from typing import TypeVar

from flask import current_app

from game import Hint, Position, Solution, hint, opening, solve
from trainer.core.errors import TryLater
from trainer.core.site import db
from trainer.core.workers import Workers

T = TypeVar("T")

#: A whole class may wait at once, and the server still has threads to spare for moves.
MOST_WAITING = 32


class Coach:
    def __init__(self) -> None:
        self._hints = Workers(2, niceness=0)
        self._proofs = Workers(1, niceness=0)
        self._places = threading.Semaphore(MOST_WAITING)
        self._asking = threading.Lock()
        # A class that is set one deal shares one search.
        self._proof = lru_cache(256)(lambda position: self._proofs.submit(solve, position))

    def hint(self, position: Position) -> Hint:
        return self._wait(lambda: self._hints.submit(hint, position))

    def warm_up(self) -> None:
        """Starts a process, so that the first hint need not wait for one."""
        self._hints.submit(opening, 1)

    def prove(self, position: Position) -> Solution:
        def shared_search() -> Future[Solution]:
            with self._asking:
                return self._proof(position)

        return self._wait(shared_search)

    def close(self) -> None:
        self._hints.close()
        self._proofs.close()

    def _wait(self, search: Callable[[], Future[T]]) -> T:
        busy = TryLater(429, "coach_busy", "The coach is busy with other players.", 1)
        if not self._places.acquire(blocking=False):
            raise busy
        try:
            db().commit()  # Gives the connection back meanwhile.
            return search().result()
        except BrokenExecutor:
            self._proof.cache_clear()
            raise busy from None
        finally:
            self._places.release()


def coach() -> Coach:
    found: Coach = current_app.extensions["coach"]
    return found
