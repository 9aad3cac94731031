"""The 95th-percentile answer for 300 pupils, each answering every 1 to 3 s, against a lone one's.

With HEXSPOKE_TEST_POSTGRES set, it also runs two server processes on one PostgreSQL database.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median
from time import sleep

from tests.benchmarks.answers import PLAYERS, per_second
from tests.benchmarks.players import Player, new_server, percentile
from tests.support import postgres

PUPILS, SECONDS = 300, 30


def alone(player):
    for _ in range(100):
        sleep(0.02)
        player.answer()
        yield player.ms


def practise(pupil, stop):
    times = []
    # A class does not all start in the same second.
    stop.wait(pupil.rng.uniform(0, 2))
    while not stop.wait(pupil.rng.uniform(1, 3)):
        pupil.answer()
        times.append(pupil.ms)
    return times


def lesson(name, servers):
    """The pupils are shared between the servers. Any error ends the benchmark."""
    pupils = [Player(server, n) for n, server in zip(range(PUPILS), cycle(servers), strict=False)]
    stop, lone = threading.Event(), [*alone(pupils[0])]
    with ThreadPoolExecutor(PUPILS) as pool:
        practising = [pool.submit(practise, pupil, stop) for pupil in pupils]
        stop.wait(SECONDS)
        stop.set()
        times = [ms for pupil in practising for ms in pupil.result()]
    usual, slow = median([*lone, *alone(pupils[0])]), percentile(times, 95)
    most = per_second([pupil.answer for pupil in pupils[:PLAYERS]])
    print(f"{name}: {len(times):,} answers, no errors; flat out, {most:.0f} a second")
    print(f"  alone {usual:.1f} ms; median {median(times):.1f} ms, 95% under {slow:.1f} ms")
    print(f"  ratio {slow / usual:.1f}; target 15 or less")


def main():
    with new_server() as server:
        lesson("SQLite", [server])
    if postgres.SERVER:
        with (
            postgres.fresh_database() as url,
            new_server(DATABASE_URL=url) as one,
            new_server(DATABASE_URL=url) as two,
        ):
            lesson("Two processes on PostgreSQL", [one, two])


if __name__ == "__main__":
    main()
