"""The order in which pupils are listed."""

from collections.abc import Sequence

from flask import request

from trainer.classroom.enrolments import Member
from trainer.classroom.names import words
from trainer.rosters.words import PARTICLE, SUFFIX


def chosen_order() -> str | None:
    """The address's `sort`, for links to pass on: `family`, or None for the usual order."""
    return "family" if request.args.get("sort") == "family" else None


def in_order(members: Sequence[Member]) -> list[Member]:
    """By given name, as they come, unless the address asks for family names."""
    if chosen_order():
        return sorted(members, key=lambda pupil: family_first(pupil.enrolment.name))
    return list(members)


def family_first(name: str) -> list[list[str]]:
    """A name is stored whole. The family name is taken to end it, or to come before a comma.

    >>> family_first("Zoë van der Berg, Jr."), family_first("Al Lloyd-Ek")
    ([['van', 'der', 'berg'], ['zoe']], [['lloyd', 'ek'], ['al']])
    >>> family_first("García López, Ana"), family_first("李明")
    ([['garcia', 'lopez'], ['ana']], [['李明'], []])
    """
    parts = name.split()
    while parts[1:] and "".join(words(parts[-1])) in SUFFIX:
        parts.pop()
    family, comma, given = " ".join(parts).strip(", ").partition(",")
    if not comma:
        start = len(parts) - 1
        while start > 1 and parts[start - 1].casefold() in PARTICLE:
            start -= 1
        family, given = " ".join(parts[start:]), " ".join(parts[:start])
    return [words(part) if part else [] for part in (family, given)]
