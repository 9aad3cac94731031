"""Whether a position can be won by someone who sees the stock."""

from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from operator import attrgetter

from game.moves import COLUMNS, DEAL, Move
from game.packed import Packed, Piles, canonical, deal, moves, pack
from game.position import Position

DEFAULT_POSITIONS = 400_000


class Verdict(StrEnum):
    """What a search has proved. `UNKNOWN` means that it reached its limit first."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the winning line if there is one, and how many positions it took to find."""

    verdict: Verdict
    line: tuple[Move, ...]
    positions: int


def solve(position: Position, positions: int = DEFAULT_POSITIONS) -> Solution:
    """Search for a win, giving up beyond `positions` positions. The result is always the same.

    `UNWINNABLE` is a proof: every position that can be reached has been tried.

    >>> from game import opening, replay
    >>> solution = solve(opening(7))
    >>> str(solution.verdict), replay(7, solution.line).won
    ('winnable', True)
    >>> str(solve(opening(404)).verdict), str(solve(opening(404), positions=100).verdict)
    ('unwinnable', 'unknown')
    """
    if positions < 1:
        raise ValueError(f"A search needs at least 1 position, not {positions}.")
    return _Search(position).run(positions)


class _Stage:
    """The tables found after a given number of deals."""

    def __init__(self, deals: int, stock: bytes) -> None:
        self.deals = deals
        self.stock = stock
        self.spent = 0
        self.seen: set[Packed] = set()
        # (moves made plus the table's cost, -number): cheapest first, and of equals the newest.
        self.queue: list[tuple[int, int]] = []


class _Search:
    """Best-first search that gives each stage an equal share, so no early deal is the last word."""

    def __init__(self, position: Position) -> None:
        stock = bytes(position.stock)
        self.stages = [
            _Stage(n // COLUMNS, stock[n:]) for n in range(0, len(stock) + COLUMNS, COLUMNS)
        ]
        self.suits = len({c.suit for cards in (*position.columns, position.stock) for c in cards})
        self.piles = Piles()
        # Each table found: itself, the number of the one before it, and the move between them.
        self.found: list[tuple[Packed, int, int, int]] = []
        self._add(self.stages[0], 0, pack(position), 0, 0, 0)

    def run(self, limit: int) -> Solution:
        while stages := [stage for stage in self.stages if stage.queue]:
            # Shares are counted in tables found, so that a dead end costs its stage nothing.
            stage = min(stages, key=attrgetter("spent"))
            cost, newest = heappop(stage.queue)
            if not stage.stock and self._won(self.found[-newest][0]):
                return Solution(Verdict.WINNABLE, self._line(-newest), len(self.found))
            known = len(self.found)
            self._expand(stage, -newest, cost)
            stage.spent += len(self.found) - known
            if len(self.found) > limit:
                return Solution(Verdict.UNKNOWN, (), limit)
        return Solution(Verdict.UNWINNABLE, (), len(self.found))

    def _expand(self, stage: _Stage, number: int, cost: int) -> None:
        table = self.found[number][0]
        for source, target, after, change in moves(table, self.piles):
            self._add(stage, cost + change + 1, after, number, source, target)
        if stage.stock:
            after = deal(table, stage.stock)
            cost += self.piles.cost(after) - self.piles.cost(table)
            self._add(self.stages[stage.deals + 1], cost, after, number, DEAL.source, DEAL.target)

    def _add(
        self, stage: _Stage, cost: int, table: Packed, parent: int, source: int, target: int
    ) -> None:
        key = canonical(table, len(stage.stock))
        if key not in stage.seen:
            stage.seen.add(key)
            heappush(stage.queue, (cost, -len(self.found)))
            self.found.append((table, parent, source, target))

    def _won(self, table: Packed) -> bool:
        # Four runs always leave a hole, and looking for one is quicker than counting them.
        return b"" in table and self.piles.runs(table) == self.suits

    def _line(self, number: int) -> tuple[Move, ...]:
        line = []
        while number:
            _, number, source, target = self.found[number]
            line.append(Move(source, target))
        return tuple(reversed(line))
