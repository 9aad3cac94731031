"""Answers per second from 32 players, against a bare route that makes one insert."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter

from tests.benchmarks.players import Connection, Player, new_server

PLAYERS, ROUNDS, SECONDS = 32, 5, 4


def per_second(actions):
    started = perf_counter()

    def repeat(action):
        count = 0
        while perf_counter() < started + SECONDS:
            action()
            count += 1
        return count

    with ThreadPoolExecutor(len(actions)) as pool:
        return sum(pool.map(repeat, actions)) / (perf_counter() - started)


def main():
    with (
        new_server(HEXSPOKE_RATE_LIMITS="off") as ours,
        new_server(command=[sys.executable, "-m", "tests.benchmarks.bare"]) as bare,
    ):
        answers = [Player(ours, seed).answer for seed in range(PLAYERS)]
        body = {"answer": "D", "ms": 900}
        inserts = [partial(Connection(bare).json, "/answers", body) for _ in range(PLAYERS)]
        rounds = [(per_second(answers), per_second(inserts)) for _ in range(ROUNDS)]
    ratios = [answered / inserted for answered, inserted in rounds]
    answered, inserted = map(median, zip(*rounds, strict=True))
    print(f"Hexspoke {answered:.0f} a second, the bare route {inserted:.0f}")
    print(
        f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}); target 0.5 or more"
    )


if __name__ == "__main__":
    main()
