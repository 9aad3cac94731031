"""The 64 cards: sixteen values in four suits."""

from __future__ import annotations

from enum import IntEnum
from typing import Self


class Suit(IntEnum):
    """A card's one right spoke."""

    TIME = 0x10
    OBJECT = 0x20
    STATE = 0x40
    SELF = 0x80

    def __str__(self) -> str:
        return self.name.lower()


_BYTES = frozenset(suit + value for suit in Suit for value in range(16))


class Card(int):
    """A card is the byte that its glyph shows: suit plus value.

    >>> card = Card.parse("1d")
    >>> str(card), card.value, card.name
    ('1D', 13, 'D of time')
    """

    __slots__ = ()

    def __new__(cls, byte: int) -> Self:
        if byte not in _BYTES:
            raise ValueError(f"{byte:02X} is not a card: its first digit must be 1, 2, 4 or 8.")
        return super().__new__(cls, byte)

    @classmethod
    def parse(cls, code: str) -> Self:
        """The card with a code such as `4D`. Raises ValueError for anything else."""
        try:
            byte = int(code, 16)
        except ValueError:
            raise ValueError(f"{code!r} is not a card: write two hex digits, like 4D.") from None
        return cls(byte)

    @property
    def value(self) -> int:
        """What the left spokes add up to, 0 to 15."""
        return self & 0x0F

    @property
    def suit(self) -> Suit:
        return Suit(self & 0xF0)

    @property
    def name(self) -> str:
        """The card as it is spoken."""
        return f"{self.value:X} of {self.suit}"

    def fits(self, onto: Card) -> bool:
        """Whether `onto` is one larger, in any suit. F fits on 0."""
        return (self + 1) & 0x0F == onto & 0x0F

    def joins(self, onto: Card) -> bool:
        """Whether this card on `onto` makes a run: it fits, and the suits match."""
        return self.fits(onto) and self & 0xF0 == onto & 0xF0

    def __str__(self) -> str:
        return f"{int(self):02X}"

    def __repr__(self) -> str:
        return f"Card(0x{self})"


DECK = tuple(Card(byte) for byte in sorted(_BYTES))
