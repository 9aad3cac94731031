"""The deals for coached games. Each is shipped with a winning line, so nothing here searches."""

from collections.abc import Sequence
from enum import StrEnum

from game.moves import DEAL, Move
from game.pool_lines import LINES

SHORT_FORM_MOVES = 30


class Grade(StrEnum):
    """How many of ten simulated players, who look only a little way ahead, win the deal."""

    GENTLE = "gentle"  # nine or ten; and following the hints wins it
    MEDIUM = "medium"  # four to six
    HARD = "hard"  # none or one


def coached_deals(grade: Grade) -> tuple[int, ...]:
    """The numbers of the deals in a grade, all proved winnable, for the caller to pick from.

    >>> len(coached_deals(Grade.GENTLE))
    100
    """
    return tuple(LINES[grade])


def grade_of(deal: int) -> Grade | None:
    """A deal's grade, or None if it is not in the pool.

    >>> str(grade_of(coached_deals(Grade.HARD)[0])), grade_of(404)
    ('hard', None)
    """
    return next((grade for grade in Grade if deal in LINES[grade]), None)


def winning_line(deal: int) -> tuple[Move, ...]:
    """Moves that win a deal of the pool. Raises ValueError for any other deal."""
    grade = grade_of(deal)
    if grade is None:
        raise ValueError(f"Deal {deal} is not one of the coached deals.")
    return tuple(
        DEAL if step == "d" else Move.parse("-".join(step)) for step in LINES[grade][deal].split()
    )


def short_start(line: Sequence[Move]) -> tuple[Move, ...]:
    """The part of a winning line that a short game starts from.

    It leaves the stock empty, and a win in `SHORT_FORM_MOVES` or fewer. For a deal of the pool,
    following the hints wins too.

    >>> from game import replay
    >>> deal = coached_deals(Grade.GENTLE)[0]
    >>> replay(deal, short_start(winning_line(deal))).dealt
    64
    """
    all_dealt = max((turn for turn, move in enumerate(line, start=1) if move == DEAL), default=0)
    return tuple(line[: max(all_dealt, len(line) - SHORT_FORM_MOVES)])
