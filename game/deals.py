"""Numbered deals, the same on every machine and in every release."""

from collections.abc import Iterable
from hashlib import sha256

from game.cards import DECK, Card, Suit
from game.moves import COLUMNS, Move
from game.position import Position
from game.small_games import SHUFFLES, SMALL_GAMES

LAST_DEAL = 2**32 - 1
#: Black and red are the easiest to tell apart.
_FEWER_SUITS = (Suit.TIME, Suit.SELF)


def opening(deal: int, suits: int = 4) -> Position:
    """The table at the start of a deal. Raises ValueError outside 1 to `LAST_DEAL`.

    >>> [str(card) for card in opening(7).columns[1]]
    ['12', '46']

    With one suit or two, every card is on the table, and following the hints always wins.
    There are 400 such games of each size, so deal 401 is deal 1 again.

    >>> opening(7, suits=2).dealt, opening(7, suits=2).stock
    (32, ())
    """
    if not 1 <= deal <= LAST_DEAL:
        raise ValueError(f"Deals are numbered from 1 to {LAST_DEAL:,}.")
    if suits != len(Suit):
        return _small_opening(deal, suits)
    cards = iter(_shuffled(DECK, deal))
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for row in range(COLUMNS):
        for column in columns[row:]:
            column.append(next(cards))
    return Position(tuple(map(tuple, columns)), tuple(cards))


def replay(deal: int, moves: Iterable[Move], suits: int = 4) -> Position:
    """The position that `moves` reach in a deal. Raises IllegalMove at the first refused one."""
    position = opening(deal, suits)
    for move in moves:
        position = position.play(move)
    return position


def _small_opening(deal: int, suits: int) -> Position:
    if suits not in SHUFFLES:
        raise ValueError(f"A game has 1, 2 or 4 suits, not {suits}.")
    deck = (card for card in DECK if card.suit in _FEWER_SUITS[:suits])
    cards = _shuffled(deck, SHUFFLES[suits][(deal - 1) % SMALL_GAMES])
    return Position(tuple(tuple(cards[column::COLUMNS]) for column in range(COLUMNS)))


def _shuffled(cards: Iterable[Card], number: int) -> list[Card]:
    return sorted(cards, key=lambda card: sha256(f"{number}:{card}".encode()).digest())
