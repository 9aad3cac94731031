"""The rules: what lies on the table, and what may be done with it."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise, permutations

from game.cards import Card
from game.moves import COLUMNS, DEAL, IllegalMove, Misfit, Move

Column = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """Eight columns, top card first, and the stock, next card first. Never changes.

    A position may hold fewer than 64 cards, as a teaching example does.
    """

    columns: tuple[Column, ...]
    stock: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        if len(self.columns) != COLUMNS:
            raise ValueError(f"A table has {COLUMNS} columns, not {len(self.columns)}.")

    @property
    def dealt(self) -> int:
        """How many cards are on the table."""
        return sum(map(len, self.columns))

    def offered(self, column: int) -> Column:
        """What a column offers to move: the whole run at its bottom, top card first."""
        cards = self.columns[column]
        top = len(cards) - 1
        while top > 0 and cards[top].joins(cards[top - 1]):
            top -= 1
        return cards[top:]

    @property
    def plugged(self) -> frozenset[Card]:
        """The bottom card of every run of two or more, buried or not."""
        joins = self._joins()
        return frozenset(joins) - frozenset(joins.values())

    @property
    def won(self) -> bool:
        """Whether the stock is out and each suit is a single run."""
        suits = {card.suit for column in self.columns for card in column}
        return not self.stock and len(self._joins()) == self.dealt - len(suits)

    @property
    def stuck(self) -> bool:
        """Whether the game is not won, and no move and no deal is left."""
        return not self.won and not self.legal_moves()

    def legal_moves(self) -> list[Move]:
        """Every move that `play` accepts, with `DEAL` last."""
        tops = [self.offered(column)[:1] for column in range(COLUMNS)]
        moves = [
            Move(source, target)
            for source, target in permutations(range(COLUMNS), 2)
            if tops[source] and self._takes(target, tops[source][0])
        ]
        return [*moves, DEAL] if self.stock else moves

    def play(self, move: Move) -> Position:
        """The position after `move`. Raises IllegalMove, or its subclass Misfit."""
        if move == DEAL:
            return self._deal()
        run = self.offered(move.source)
        if not run:
            raise IllegalMove(f"Column {move.source + 1} is a hole: it has nothing to move.")
        if move.source == move.target:
            raise IllegalMove("A move needs two different columns.")
        if not self._takes(move.target, run[0]):
            raise Misfit(run[0], self.columns[move.target][-1])
        columns = list(self.columns)
        columns[move.source] = columns[move.source][: -len(run)]
        columns[move.target] += run
        return Position(tuple(columns), self.stock)

    def _takes(self, target: int, card: Card) -> bool:
        column = self.columns[target]
        return not column or card.fits(column[-1])

    def _deal(self) -> Position:
        if not self.stock:
            raise IllegalMove("The stock is empty: every card has been dealt.")
        columns = tuple(column + self.stock[n : n + 1] for n, column in enumerate(self.columns))
        return Position(columns, self.stock[COLUMNS:])

    def _joins(self) -> dict[Card, Card]:
        """Each card that continues a run, and the card it lies on."""
        return {
            card: onto
            for column in self.columns
            for onto, card in pairwise(column)
            if card.joins(onto)
        }
