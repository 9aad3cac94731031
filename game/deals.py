"""Numbered deals, the same on every machine and in every release."""

from collections.abc import Iterable
from hashlib import sha256

from game.cards import DECK, Card
from game.moves import COLUMNS, Move
from game.position import Position

LAST_DEAL = 2**32 - 1


def opening(deal: int) -> Position:
    """The table at the start of a deal. Raises ValueError outside 1 to `LAST_DEAL`.

    >>> [str(card) for card in opening(7).columns[1]]
    ['12', '46']
    """
    if not 1 <= deal <= LAST_DEAL:
        raise ValueError(f"Deals are numbered from 1 to {LAST_DEAL:,}.")
    cards = iter(sorted(DECK, key=lambda card: sha256(f"{deal}:{card}".encode()).digest()))
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for row in range(COLUMNS):
        for column in columns[row:]:
            column.append(next(cards))
    return Position(tuple(map(tuple, columns)), tuple(cards))


def replay(deal: int, moves: Iterable[Move]) -> Position:
    """The position that `moves` reach in a deal. Raises IllegalMove at the first refused one."""
    position = opening(deal)
    for move in moves:
        position = position.play(move)
    return position
