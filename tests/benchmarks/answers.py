"""Answers a second from 32 players, singly and in fives, against a bare route with one insert."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter

from tests.benchmarks.players import Connection, Player, new_server

PLAYERS, ROUNDS, SECONDS = 32, 5, 3


def per_second(actions):
    """Each action returns how many answers it stored."""
    started = perf_counter()

    def repeat(action):
        count = 0
        while perf_counter() < started + SECONDS:
            count += action()
        return count

    with ThreadPoolExecutor(len(actions)) as pool:
        return sum(pool.map(repeat, actions)) / (perf_counter() - started)


def insert(connection):
    connection.json("/answers", {"answer": "D", "ms": 900})
    return 1


def main():
    with (
        new_server(HEXSPOKE_RATE_LIMITS="off") as ours,
        new_server(command=[sys.executable, "-m", "tests.benchmarks.bare"]) as bare,
    ):
        players = [Player(ours, seed) for seed in range(PLAYERS)]
        ways = [
            [partial(insert, Connection(bare)) for _ in players],
            [player.answer for player in players],
            [player.answer_hand for player in players],
        ]
        rounds = [[per_second(actions) for actions in ways] for _ in range(ROUNDS)]
    inserted, *answered = zip(*rounds, strict=True)
    print(f"The bare route: {median(inserted):.0f} a second")
    for name, target, rates in zip(("Singly", "In fives"), (0.35, 1), answered, strict=True):
        ratios = [rate / bare for rate, bare in zip(rates, inserted, strict=True)]
        print(f"{name}: {median(rates):.0f} a second, ratio {median(ratios):.2f}", end=" ")
        print(f"({min(ratios):.2f} to {max(ratios):.2f}); target {target} or more")


if __name__ == "__main__":
    main()
