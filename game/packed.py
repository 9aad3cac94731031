"""The rules again, in the form that a search needs: a table packed as eight strings of bytes.

`Position` checks every move and explains every refusal, which is too slow for a million tables.
Here each distinct column is read once, and the tests hold both forms to the same moves.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.cards import DECK
from game.moves import COLUMNS
from game.position import Position

Packed = tuple[bytes, ...]

HOLE = 16
_JOINS = frozenset((int(onto), int(card)) for onto in DECK for card in DECK if card.joins(onto))


class Pile(NamedTuple):
    """A column as a search reads it."""

    rest: bytes
    run: bytes
    needs: int  # the value that the run fits on
    shows: int  # the bottom card's value, or HOLE
    runs: int
    misfits: int  # runs that lie on a card which they do not fit
    knots: int  # runs that lie somewhere over the very card that they must join
    cost: int  # a guess at the moves that it will take to sort out


class Piles(dict[bytes, Pile]):
    """Each column that a search has met, read on first use."""

    def __init__(self) -> None:
        self[b""] = Pile(b"", b"", HOLE, HOLE, 0, 0, 0, 0)

    def __missing__(self, column: bytes) -> Pile:
        top = len(column) - 1
        while top and (column[top - 1], column[top]) in _JOINS:
            top -= 1
        above = self[column[:top]]
        needs = (column[top] + 1) & 0x0F
        runs = above.runs + 1
        misfits = above.misfits + (above.shows not in (needs, HOLE))
        rest, run = column[:top], column[top:]
        knots = above.knots + ((run[0] & 0xF0 | needs) in rest)
        # The top run costs half: a search that prizes holes is slow to use them.
        cost = 4 * runs - 2 + misfits
        pile = Pile(rest, run, needs, run[-1] & 0x0F, runs, misfits, knots, cost)
        self[column] = pile
        return pile

    def cost(self, table: Packed) -> int:
        return sum(self[column].cost for column in table)

    def runs(self, table: Packed) -> int:
        return sum(self[column].runs for column in table)

    def disorder(self, table: Packed) -> int:
        """Runs plus misfits. Only a deal can raise it."""
        return self.runs(table) + sum(self[column].misfits for column in table)


def pack(position: Position) -> Packed:
    return tuple(map(bytes, position.columns))


def deal(table: Packed, stock: bytes) -> Packed:
    return tuple(column + stock[n : n + 1] for n, column in enumerate(table))


def canonical(table: Packed, stock_size: int) -> Packed:
    """One form for all tables that differ only in the order of columns that get no more cards."""
    if stock_size >= COLUMNS:
        return table
    if not stock_size:
        return tuple(sorted(table))
    return (*table[:stock_size], *sorted(table[stock_size:]))


def moves(table: Packed, piles: Piles) -> Iterator[tuple[int, int, Packed, int]]:
    """Every legal move but the deal: its source, its target, the new table, the change in cost."""
    read = [piles[column] for column in table]
    showing: dict[int, list[int]] = {}
    for target, pile in enumerate(read):
        showing.setdefault(pile.shows, []).append(target)
    holes = showing.pop(HOLE, [])
    for source, (rest, run, needs, _, _, _, _, cost) in enumerate(read):
        if not run or not (holes or needs in showing):
            continue
        lifted = piles[rest].cost - cost
        for target in showing.get(needs, []) + holes:
            if target != source:
                after = list(table)
                after[source] = rest
                after[target] = grown = table[target] + run
                yield source, target, tuple(after), lifted + piles[grown].cost - read[target].cost
