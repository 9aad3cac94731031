"""The coach's searches: hints, and proofs that a game can be won, or no longer can.

They run in processes of their own, apart from each other and from reviews, so that a long search
holds up neither a hint nor anyone's move.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache, partial
from typing import TypeVar

from flask import current_app

from game import Hint, Move, Position, Solution, hint, opening, solve
from game.review import way_back
from trainer.core.errors import TryLater
from trainer.core.site import db
from trainer.core.workers import Workers

T = TypeVar("T")

#: A whole class may wait at once, and the server still has threads to spare for moves.
MOST_WAITING = 32
#: The games whose latest turn is searched for a loss, and the positions that one search may use.
MOST_WATCHED, WATCH_POSITIONS = 256, 100_000


class Coach:
    def __init__(self) -> None:
        self._hints = Workers(2, niceness=0)
        self._proofs = Workers(1, niceness=0)
        self._watcher = Workers(1, niceness=6)
        self._watched: dict[str, tuple[int, Future[int | None]]] = {}
        self._places = threading.Semaphore(MOST_WAITING)
        self._asking = threading.Lock()
        # A class that is set one deal shares one search.
        self._proof = lru_cache(256)(lambda position: self._proofs.submit(solve, position))

    def hint(self, position: Position) -> Hint:
        return self._wait(lambda: self._hints.submit(hint, position))

    def warm_up(self) -> None:
        """Starts a process, so that the first hint need not wait for one."""
        self._hints.wake(partial(opening, 1))

    def prove(self, position: Position) -> Solution:
        def shared_search() -> Future[Solution]:
            with self._asking:
                return self._proof(position)

        return self._wait(shared_search)

    def watch(
        self, game_id: str, turn: int, start: Position, moves: Sequence[Move]
    ) -> Future[int | None]:
        """The search for a game's `way_back`, which nothing waits for. A new turn replaces it."""
        with self._asking:
            watched, search = self._watched.pop(game_id, (None, None))
            if not search or watched != turn or (search.done() and search.exception()):
                if search:
                    search.cancel()
                search = self._watcher.submit(way_back, start, moves, WATCH_POSITIONS)
            self._watched[game_id] = turn, search
            if len(self._watched) > MOST_WATCHED:
                self._watched.pop(next(iter(self._watched)))[1].cancel()
        return search

    def close(self) -> None:
        self._watcher.close()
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
