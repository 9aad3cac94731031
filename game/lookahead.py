"""Choosing moves without seeing the stock. Nothing here is told more than its size."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import lru_cache
from heapq import heappop, heappush

from game.cards import Card
from game.moves import COLUMNS, DEAL, Move
from game.packed import Packed, Piles, moves
from game.position import Position
from game.solver import Verdict, solve

Plan = tuple[Move, ...]

_BEFORE_A_DEAL = 3_000
_AFTER_THE_LAST_DEAL = 15_000
_LONGEST_SHUFFLE = 8
_MOVE_COST = 0.12  # of a run, so that no hint is spent on a tiny gain


def choose(table: Packed, stock_size: int) -> Plan | None:
    """What to play next and what is meant to follow; empty if nothing helps, None if proved lost.

    Playing the first move of each answer never loops. A move that lowers `Piles.disorder`, or
    deals, can never be taken back, so a loop could hold only other moves: call them shuffles.
    The best plan is trusted only if following the best plans from here soon stops shuffling, and
    then the same is true of the next table. Otherwise the answer is a shortest way to a join, so
    the next table is either trusted or one move nearer to that join.
    """
    plan = _best_plan(table, stock_size)
    if plan is None or _stops_shuffling(table, stock_size):
        return plan
    return _nearest_join(table) or ((DEAL,) if stock_size else ())


def improve(table: Packed, stock_size: int, positions: int) -> Plan:
    """The moves to the most promising table within a search of `positions`; empty if it is this."""
    piles = Piles()
    # The last deal leaves the columns on the right uncovered, so order there counts for more.
    weights = [9 if 0 < stock_size <= column else 5 for column in range(COLUMNS)]
    # The order of the columns matters only before a deal that does not treat them alike.
    key_of: Callable[[Packed], Hashable] = tuple if 0 < stock_size < COLUMNS else frozenset
    seen = {key_of(table)}
    queue: list[tuple[int, int, Packed, tuple[tuple[int, int], ...]]] = [(0, 0, table, ())]
    best, best_path = -float("inf"), queue[0][3]
    while queue and len(seen) < positions:
        cost, _, here, path = heappop(queue)
        promise = _promise(here, piles, weights) - _MOVE_COST * len(path)
        if promise > best:
            best, best_path = promise, path
        for source, target, after, change in moves(here, piles):
            key = key_of(after)
            if key not in seen:
                seen.add(key)
                heappush(queue, (cost + change + 1, -len(seen), after, (*path, (source, target))))
    return tuple(Move(*step) for step in best_path)


def _promise(table: Packed, piles: Piles, weights: list[int]) -> float:
    """Few runs, misfits and knots, and best of all some columns that would be quick to empty."""
    promise = 0.0
    for column, weight in zip(table, weights, strict=True):
        pile = piles[column]
        promise += weight * 0.6**pile.runs * 0.7**pile.misfits
        promise -= pile.runs + 0.4 * pile.misfits + 0.2 * pile.knots
    return promise


# Checking for a loop works out the next few answers, which are then asked for in turn.
@lru_cache(maxsize=1024)
def _best_plan(table: Packed, stock_size: int) -> Plan | None:
    if stock_size:
        return improve(table, stock_size, _BEFORE_A_DEAL) or (DEAL,)
    in_sight = Position(tuple(tuple(map(Card, column)) for column in table))
    solution = solve(in_sight, _AFTER_THE_LAST_DEAL)
    return None if solution.verdict is Verdict.UNWINNABLE else solution.line


def _stops_shuffling(table: Packed, stock_size: int) -> bool:
    piles = Piles()
    disorder = piles.disorder(table)
    for _ in range(_LONGEST_SHUFFLE):
        plan = _best_plan(table, stock_size)
        if not plan:
            return False
        if plan[0] == DEAL:
            return True
        table = next(after for *step, after, _ in moves(table, piles) if Move(*step) == plan[0])
        if piles.disorder(table) < disorder:
            return True
    return False


def _nearest_join(table: Packed) -> Plan:
    piles = Piles()
    runs = piles.runs(table)
    seen = {frozenset(table)}
    queue: deque[tuple[Packed, Plan]] = deque([(table, ())])
    while queue and len(seen) < _BEFORE_A_DEAL:
        here, path = queue.popleft()
        for source, target, after, _ in moves(here, piles):
            if frozenset(after) not in seen:
                seen.add(frozenset(after))
                onward = (*path, Move(source, target))
                if piles.runs(after) < runs:
                    return onward
                queue.append((after, onward))
    return ()
