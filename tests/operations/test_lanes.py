from threading import Event
from types import SimpleNamespace

from trainer.operations.lanes import Lanes


class Channel:
    """What a dispatcher sees of a connection."""

    def __init__(self, path, until=None):
        self.requests, self.until = [SimpleNamespace(path=path)], until
        self.served = Event()

    def service(self):
        if self.until:
            self.until.wait(30)
        self.served.set()


def test_an_answer_passes_any_number_of_pages_and_charts_which_are_all_served():
    lanes, released = Lanes(2, one_writer=True), Event()
    paths = ["/progress", "/api/v1/progress", "/progress/charts/time.svg"] * 100
    slow = [Channel(path, released) for path in paths]
    quick = [Channel("/api/v1/drills/x/answers"), Channel("/static/core/icon.png")]
    for channel in slow + quick:
        lanes.add_task(channel)
    assert all(channel.served.wait(10) for channel in quick)
    assert not any(channel.served.is_set() for channel in slow)
    released.set()
    assert all(channel.served.wait(10) for channel in slow)
    lanes.shutdown()
