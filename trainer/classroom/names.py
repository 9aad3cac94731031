"""Whether a typed name might be one that a class already has."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import TypeVar

from trainer.accounts.passwords import login_for

T = TypeVar("T")
MOST_ALIKE = 5
_TYPO = 0.85


def words(name: str) -> list[str]:
    """Without case, accents or punctuation.

    >>> words("Zoë O’Brien-Lee")
    ['zoe', 'obrien', 'lee']
    """
    letters = unicodedata.normalize("NFKD", login_for(name))
    plain = "".join(c for c in letters if unicodedata.category(c)[0] != "M")
    return re.findall(r"\w+", plain) or [name]


def likeness(one: str, other: str) -> float:
    """1 for the same words in any order, less for a shortening or a typo, and otherwise 0."""
    a, b = sorted((words(one), words(other)), key=lambda found: len("".join(found)))
    # Chinese, Japanese and Korean names are typed family name first, with no space.
    if sorted(a) == sorted(b) or {"".join(a), "".join(a[::-1])} & {"".join(b), "".join(b[::-1])}:
        return 1
    numbers = [re.findall(r"\d+", "".join(found)) for found in (a, b)]
    if all(numbers) and numbers[0] != numbers[1]:
        return 0
    if all(any(word.startswith(start) for word in b) for start in a):
        return 0.9
    orders = ((a, b), (sorted(a), sorted(b)))
    ratio = max(SequenceMatcher(None, " ".join(x), " ".join(y)).ratio() for x, y in orders)
    return 0.9 * ratio if ratio >= _TYPO else 0


def alike(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """The owners of that very name or, if there are none, of the few names most like it."""
    scored = [(score, owner) for name, owner in named if (score := likeness(typed, name))]
    scored.sort(key=lambda pair: -pair[0])
    return [owner for score, owner in scored if score == 1] or [o for _, o in scored[:MOST_ALIKE]]
