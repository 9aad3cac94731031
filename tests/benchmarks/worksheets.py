"""A class's answers while six strangers keep fetching a long worksheet, against alone."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import median

from tests.benchmarks.crowd import practise
from tests.benchmarks.players import Connection, Player, new_server, percentile

PUPILS, STRANGERS, SECONDS = 30, 6, 15


def fetch_sheets(stranger, numbers, stop):
    while not stop.is_set():
        stranger.send(f"/worksheets?kind=add-three&count=200&working=1&number={next(numbers)}")


def lesson(server, strangers):
    """The times of the class's answers."""
    pupils = [Player(server, seed) for seed in range(PUPILS)]
    stop, numbers = threading.Event(), count(1)
    with ThreadPoolExecutor(PUPILS + strangers) as pool:
        fetching = [
            pool.submit(fetch_sheets, Connection(server), numbers, stop) for _ in range(strangers)
        ]
        practising = [pool.submit(practise, pupil, stop) for pupil in pupils]
        stop.wait(SECONDS)
        stop.set()
        for stranger in fetching:
            stranger.result()
        return [ms for pupil in practising for ms in pupil.result()]


def main():
    with new_server() as server:
        alone, beside = median(lesson(server, 0)), lesson(server, STRANGERS)
    print(f"alone: median {alone:.1f} ms")
    for name, ms in ("median", median(beside)), ("95th percentile", percentile(beside, 95)):
        print(f"beside the worksheets: {name} {ms:.1f} ms, {ms / alone:.1f} times")
    print("target: a median of 10 times or less")


if __name__ == "__main__":
    main()
