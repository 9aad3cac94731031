"""Measure the solver and the hints, in CPU time.

With no arguments, the solver on deals 1-1000 and the hints on 1-20. Or choose:

python -m tests.benchmarks.solver solver 1 1000
python -m tests.benchmarks.solver solver 1 100 ./baseline
python -m tests.benchmarks.solver hints 1 200

A baseline is a program that takes a limit on positions, and reads a line for each deal: its
number, then its 64 codes in dealing order.
"""

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from statistics import mean, median
from time import perf_counter, process_time

from game import DEFAULT_POSITIONS, hint, opening, replay, solve
from tests.benchmarks.players import percentile

COMMAND = "from trainer.commands.solitaire import solve; solve()"


def measure_solver(deals):
    verdicts, lengths, positions = defaultdict(list), [], []
    started = process_time()
    for deal in deals:
        solution = solve(opening(deal))
        verdicts[solution.verdict].append(deal)
        positions.append(solution.positions)
        if solution.line:
            assert replay(deal, solution.line).won, deal
            lengths.append(len(solution.line))
    for verdict, found in verdicts.items():
        print(f"{verdict}: {len(found)}", found if len(found) < 20 else "")
    print(f"median line: {median(lengths)} moves")
    print(f"positions: median {median(positions)}, 95% under {percentile(positions, 95)}")
    print(f"CPU: {process_time() - started:.1f} s")
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def seconds(command, text=""):
    """A program's CPU time; on Windows, which does not report a child's, the time on the clock."""
    before, started = os.times(), perf_counter()
    subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4]) or perf_counter() - started


def dealing_order(deal):
    position = opening(deal)
    table = [column[row] for row in range(8) for column in position.columns[row:]]
    return " ".join(map(str, [deal, *table, *position.stock]))


def compare(deals, baseline):
    theirs = seconds([baseline, str(DEFAULT_POSITIONS)], "\n".join(map(dealing_order, deals)))
    ours = seconds([sys.executable, "-c", COMMAND, f"{deals[0]}-{deals[-1]}"])
    print(f"solve command {ours:.2f} s, baseline {theirs:.2f} s: {ours / theirs:.1f} times as long")


def measure_hints(deals):
    times, wins = [], []
    for deal in deals:
        position, turns = opening(deal), 0
        while True:
            started = process_time()
            move = hint(position).move
            times.append(1000 * (process_time() - started))
            if move is None:
                break
            position, turns = position.play(move), turns + 1
        if position.won:
            wins.append(turns)
    print(f"won: {len(wins)} of {len(deals)}, in a median of {median(wins)} moves")
    print(f"a hint: mean {mean(times):.0f} ms, 99% under {percentile(times, 99):.0f} ms,", end=" ")
    print(f"slowest {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["solver", "hints"], nargs="?")
    parser.add_argument("first", type=int, nargs="?", default=1)
    parser.add_argument("last", type=int, nargs="?")
    parser.add_argument("baseline", nargs="?")
    args = parser.parse_args()
    if args.what != "hints":
        deals = range(args.first, (args.last or 1000) + 1)
        measure_solver(deals)
        if args.baseline:
            compare(deals, args.baseline)
    if args.what != "solver":
        measure_hints(range(args.first, (args.last or 20) + 1))


if __name__ == "__main__":
    main()
