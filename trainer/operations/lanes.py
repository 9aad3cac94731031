"""Progress pages and charts queue in lanes of their own, so that answers and moves pass them.

waitress has one queue. A year group opening their progress would fill it, and take every thread.
"""

import re
import sys

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

from trainer.charts.serving import PLACES

#: Each slow lane's paths, and its threads. Python runs one thread at a time, so more would end no
#: sooner. Most of a chart's time is spent waiting for a worker, and one thread turns the rest away.
SLOW = {
    re.compile(r".*/progress|/worksheets/export"): 1,
    re.compile(r"(?!/static/).*\.(svg|png)"): PLACES + 1,
}
#: SQLite takes one writer at a time. Threads that wait their turn only fight over the interpreter.
ANSWERS = re.compile(r"/api/v1/drills(/[^/]+/(answers|batch))?")
# An answer lets go of the interpreter's lock at each statement and each write. At the usual 5 ms,
# winning it back from a page that is already being made would take longer than all the rest.
_SWITCH_SECONDS = 0.0005


class Lanes:
    """Stands in for waitress's dispatcher."""

    def __init__(self, threads: int, *, one_writer: bool) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._usual = _lane(threads)
        apart = SLOW | ({ANSWERS: 1} if one_writer else {})
        self._apart = {paths: _lane(count) for paths, count in apart.items()}

    def add_task(self, channel: HTTPChannel) -> None:
        # A request too malformed to parse has no path.
        path = getattr(channel.requests[0], "path", "")
        own = (lane for paths, lane in self._apart.items() if paths.fullmatch(path))
        next(own, self._usual).add_task(channel)  # type: ignore[arg-type]

    def shutdown(self) -> None:
        lanes = [self._usual, *self._apart.values()]
        for lane in lanes:
            lane.set_thread_count(0)
        for lane in lanes:
            lane.shutdown()


def _lane(threads: int) -> ThreadedTaskDispatcher:
    lane = ThreadedTaskDispatcher()
    lane.set_thread_count(threads)
    return lane
