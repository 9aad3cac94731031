"""Works through the queue of reviews, which is in the database and shared by every server process.

Each process has two lanes, and each lane runs one review at a time. The first settles what it can
by shorter searches. The rest move to the second, so the longest never hold up an easy game.

Only searches go to the low-priority workers: one of those, starved while it held the database's
lock, would stall everyone's moves.
"""

import logging
import threading
from concurrent.futures import wait
from datetime import timedelta

from sqlalchemy import select, update

from game import DEFAULT_POSITIONS, Move, Position, Solution, review_game, solve
from trainer.core import clock
from trainer.core.database import Database
from trainer.core.workers import Workers
from trainer.play.games import moves_of, position_of, written
from trainer.play.tables import Game, StoredReview

#: For each lane, the positions that one search may use.
POSITIONS = (100_000, DEFAULT_POSITIONS)
#: Both give way to moves, but on a busy machine the first must still get somewhere.
NICENESS = (6, 19)
#: A claim that is not renewed for this long belongs to a process that has died.
CLAIM = timedelta(seconds=8)
RENEW_EVERY = timedelta(seconds=1)

log = logging.getLogger(__name__)


class Reviewer:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.closed = False
        self._workers = [Workers(1, niceness=niceness) for niceness in NICENESS]
        self._threads: dict[int, threading.Thread] = {}
        self._lock = threading.Lock()

    def wake(self, lane: int) -> None:
        """Called whenever someone asks after a review, so work resumes after a restart."""
        with self._lock:
            if not self.closed and not (lane in self._threads and self._threads[lane].is_alive()):
                self._threads[lane] = threading.Thread(target=self._drain, args=[lane], daemon=True)
                self._threads[lane].start()

    def close(self) -> None:
        with self._lock:
            self.closed = True
        for thread in self._threads.values():
            thread.join()
        for workers in self._workers:
            workers.close()

    def _drain(self, lane: int) -> None:
        try:
            while not self.closed and (game_id := self._claim(lane)):
                job = _Job(self, self._workers[lane], lane, game_id)
                if (onward := job.run()) is not None:
                    self.wake(onward)
        except _Stopped:
            pass
        except Exception:
            log.exception("A review failed. It will be tried again when it is next asked for.")

    def _claim(self, lane: int) -> str | None:
        free = (StoredReview.lane == lane) & (StoredReview.claimed_until <= clock.now())
        first = select(StoredReview).where(free).order_by(StoredReview.asked_at).limit(1)
        with self.database.session() as session:
            if session.scalar(first) is None:
                return None
            with self.database.writing(session):
                if review := session.scalar(first.with_for_update(skip_locked=True)):
                    review.claimed_until = clock.now() + CLAIM
                return review.game_id if review else None


class _Stopped(Exception):
    """The server is closing."""


class _Job:
    """One review's pass through one lane."""

    def __init__(self, reviewer: Reviewer, workers: Workers, lane: int, game_id: str) -> None:
        self._reviewer, self._workers, self._lane, self._game_id = reviewer, workers, lane, game_id
        self._done = 0.0
        self._renewed = clock.now()

    def run(self) -> int | None:
        """Returns the lane that the review has moved on to, if it is not finished."""
        if (game := self._load()) is None:
            return None
        review = review_game(*game, POSITIONS[self._lane], self._note, self._search)
        onward = self._lane + 1 if review.unproved and self._lane + 1 < len(POSITIONS) else None
        self._store(
            lane=onward,
            claimed_until=clock.now(),
            last_winnable=review.last_winnable,
            first_lost=review.first_lost,
            line=written(review.line),
        )
        return onward

    def _load(self) -> tuple[Position, list[Move]] | None:
        with self._reviewer.database.session() as session:
            if (game := session.get(Game, self._game_id)) is None:
                return None
            return position_of(game, ()), moves_of(game, session)

    def _note(self, done: float) -> None:
        self._done = done

    def _search(self, position: Position, positions: int) -> Solution:
        search = self._workers.submit(solve, position, positions)
        while True:
            if self._reviewer.closed:
                self._store(claimed_until=clock.now())
                raise _Stopped
            if clock.now() - self._renewed >= RENEW_EVERY:
                self._renewed = clock.now()
                self._store(claimed_until=self._renewed + CLAIM)
            if wait([search], timeout=0.25).done:
                return search.result()

    def _store(self, **values: object) -> None:
        # If another process has taken this pass over and finished it, nothing matches.
        row = update(StoredReview).filter_by(game_id=self._game_id, lane=self._lane)
        progress = (self._lane + self._done) / len(POSITIONS)
        database = self._reviewer.database
        with database.session() as session, database.writing(session):
            session.execute(row.values(progress=progress, **values))
