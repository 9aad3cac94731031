"""Moves, how they are written, and the ways in which one can be wrong."""

from __future__ import annotations

import re
from dataclasses import dataclass

from game.cards import Card

COLUMNS = 8


class MalformedMove(ValueError):
    """The text is not a move at all."""


class IllegalMove(ValueError):
    """The rules refuse the move in this position. The message says why."""


class Misfit(IllegalMove):
    """`card` does not fit on `onto`."""

    def __init__(self, card: Card, onto: Card) -> None:
        super().__init__(card, onto)
        self.card = card
        self.onto = onto

    def __str__(self) -> str:
        return (
            f"#{self.card.name} does not fit on #{self.onto.name}: "
            f"{self.card.value:X} goes on {(self.card.value + 1) % 16:X}."
        )


@dataclass(frozen=True, slots=True)
class Move:
    """From one column to another, or `DEAL`. Columns count from 0 in code, from 1 in writing.

    >>> Move.parse("3-5")
    Move(source=2, target=4)
    >>> str(DEAL)
    'deal'
    """

    source: int
    target: int

    def __post_init__(self) -> None:
        on_table = 0 <= self.source < COLUMNS and 0 <= self.target < COLUMNS
        if not on_table and (self.source, self.target) != (-1, -1):
            raise MalformedMove("A move's columns run from 0 to 7.")

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read `3-5` or `deal`, in any case and with any spaces. Raises MalformedMove."""
        written = "".join(text.split()).lower()
        if written == "deal":
            return DEAL
        if match := re.fullmatch(r"([1-8])[-–]([1-8])", written):
            return cls(int(match[1]) - 1, int(match[2]) - 1)
        raise MalformedMove('A move is two columns from 1 to 8, like "3-5", or "deal".')

    def __str__(self) -> str:
        return "deal" if self == DEAL else f"{self.source + 1}-{self.target + 1}"


DEAL = Move(-1, -1)
