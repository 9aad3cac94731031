"""300 pupils acting every 1 to 3 seconds, with and without charts and reviews being made."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tests.benchmarks.players import Player, new_server, percentile

PUPILS, VIEWERS, REVIEWERS = 300, 10, 30
ROUNDS, SECONDS = 2, 30
MOVERS = 0.25


def practise(pupil, stop):
    times = []
    while not stop.wait(pupil.rng.uniform(1, 3)):
        if pupil.rng.random() < MOVERS:
            pupil.move()
        else:
            pupil.answer()
            times.append(pupil.ms)
    return times


def look_at_charts(viewer, stop):
    """An answer before each look, so that the charts must be drawn afresh."""
    done = Counter()
    while not stop.wait(1):
        viewer.answer()
        for url in viewer.json("/api/v1/progress")["charts"].values():
            if not stop.is_set():
                viewer.send(url)
                done["charts"] += 1
    return done


def ask_for_reviews(reviewer, stop):
    """Each of a game given up after all four deals, which takes real searching."""
    done = Counter()
    while not stop.wait(reviewer.rng.uniform(1, 3)):
        game = reviewer.json("/api/v1/games", {"deal": reviewer.rng.randrange(1, 10**6)})
        url = f"/api/v1/games/{game['id']}"
        for turn in range(4):
            stop.wait(1)
            reviewer.json(f"{url}/moves", {"move": "deal", "turn": turn})
        reviewer.json(f"{url}/resign", {})
        while reviewer.send(f"{url}/review")[0] == 202:
            if stop.wait(1):
                return done
        done["reviews"] += 1
    return done


def lesson(*, busy):
    """On a new server, so that no work is left over from before. Any error ends the benchmark."""
    with new_server() as server, ThreadPoolExecutor(PUPILS + VIEWERS + REVIEWERS) as pool:
        seeds, stop = count(), threading.Event()
        pupils, viewers, reviewers = (
            [Player(server, next(seeds)) for _ in range(size)]
            for size in (PUPILS, VIEWERS * busy, REVIEWERS * busy)
        )
        for viewer in viewers:
            for _ in range(120):
                viewer.answer()
        practising = [pool.submit(practise, pupil, stop) for pupil in pupils]
        others = [pool.submit(look_at_charts, viewer, stop) for viewer in viewers]
        others += [pool.submit(ask_for_reviews, reviewer, stop) for reviewer in reviewers]
        stop.wait(SECONDS)
        stop.set()
        times = [ms for pupil in practising for ms in pupil.result()]
        return times, sum((other.result() for other in others), Counter())


def main():
    quiet, busy, done = [], [], Counter()
    for _ in range(ROUNDS):
        quiet += lesson(busy=False)[0]
        times, finished = lesson(busy=True)
        busy, done = busy + times, done + finished
    for name, times in ("quiet", quiet), ("busy", busy):
        print(f"{name}: {len(times):,} answers, no errors,", end=" ")
        print(f"median {percentile(times, 50):.0f} ms, 95% under {percentile(times, 95):.0f} ms")
    print(f"meanwhile: {done['charts']} charts and {done['reviews']} reviews")
    print(f"ratio {percentile(busy, 95) / percentile(quiet, 95):.2f}; target 3 or less")


if __name__ == "__main__":
    main()
