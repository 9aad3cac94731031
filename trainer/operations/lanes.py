"""Progress pages and charts queue in lanes of their own, so that answers and moves pass them.

waitress has one queue. A year group opening their progress would fill it, and take every thread.
"""

import re
import sys
import time
from dataclasses import dataclass

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

from trainer.charts.serving import PLACES

#: Each slow lane's paths, and its threads. Python runs one thread at a time, so more would end no
#: sooner. Most of a chart's time is spent waiting for a worker, and one thread turns the rest away.
SLOW = {re.compile(r".*/progress"): 1, re.compile(r"(?!/static/).*\.(svg|png)"): PLACES + 1}
#: How long a slow request gives way to quick ones, at most.
GIVE_WAY_SECONDS = 0.2
# An answer lets go of the interpreter's lock at each statement and each write. At the usual 5 ms,
# winning it back from a page that is already being made would take longer than all the rest.
_SWITCH_SECONDS = 0.0005


class Lanes:
    """Stands in for waitress's dispatcher."""

    def __init__(self, threads: int) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._quick = _lane(threads)
        self._slow = {paths: _lane(count) for paths, count in SLOW.items()}

    def add_task(self, channel: HTTPChannel) -> None:
        # A request too malformed to parse has no path.
        path = getattr(channel.requests[0], "path", "")
        for paths, lane in self._slow.items():
            if paths.fullmatch(path):
                return lane.add_task(_GivingWay(channel, self._quick))  # type: ignore[arg-type]
        return self._quick.add_task(channel)  # type: ignore[arg-type]

    def shutdown(self) -> None:
        lanes = [self._quick, *self._slow.values()]
        for lane in lanes:
            lane.set_thread_count(0)
        for lane in lanes:
            lane.shutdown()


@dataclass(frozen=True)
class _GivingWay:
    channel: HTTPChannel
    quick: ThreadedTaskDispatcher

    def service(self) -> None:
        latest = time.monotonic() + GIVE_WAY_SECONDS
        while (self.quick.queue or self.quick.active_count) and time.monotonic() < latest:
            time.sleep(0.005)
        self.channel.service()

    def cancel(self) -> None:
        self.channel.cancel()


def _lane(threads: int) -> ThreadedTaskDispatcher:
    lane = ThreadedTaskDispatcher()
    lane.set_thread_count(threads)
    return lane
