"""When the digit on a card of the solitaire fades, and when it comes back.

Moves are not timed, so none of this makes anyone fluent.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from trainer.practice.model import VALUES

#: The right moves that fade each value: three for the easiest two, and ten for the hardest.
MOVES_TO_FADE = {value: 3 + rank // 2 for rank, value in enumerate(VALUES)}
#: The right moves that make up for one slip.
AFTER_A_SLIP = 3


class Outcome(StrEnum):
    #: In a right move that had no help, with its digit showing or without.
    WITH_DIGIT = "with digit"
    BARE = "bare"
    PEEK = "peek"
    #: In a refused move, or called wrongly.
    SLIP = "slip"

    @property
    def right(self) -> bool:
        return self in (Outcome.WITH_DIGIT, Outcome.BARE)


@dataclass(slots=True)
class Digit:
    """The right moves that one value still needs."""

    to_fade: int
    #: Since its last slip. Until they are made, it shows even to someone who is fluent.
    to_make_up: int = 0


def fade(history: Iterable[tuple[str, Outcome]]) -> dict[str, Digit]:
    """Every value's digit, after these readings of values, oldest first.

    >>> fade([("1", Outcome.WITH_DIGIT)] * 5)["1"]
    Digit(to_fade=0, to_make_up=0)
    >>> fade([("1", Outcome.WITH_DIGIT)] * 5 + [("1", Outcome.PEEK), ("1", Outcome.BARE)])["1"]
    Digit(to_fade=2, to_make_up=2)
    """
    digits = {value: Digit(moves) for value, moves in MOVES_TO_FADE.items()}
    for value, outcome in history:
        digit = digits[value]
        if outcome.right:
            digit.to_fade = max(0, digit.to_fade - 1)
            digit.to_make_up = max(0, digit.to_make_up - 1)
        else:
            # Slips add up, so that lucky guesses between them fade nothing.
            digit.to_fade = min(digit.to_fade + AFTER_A_SLIP, MOVES_TO_FADE[value])
            digit.to_make_up = AFTER_A_SLIP
    return digits
