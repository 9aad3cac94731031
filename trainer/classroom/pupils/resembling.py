"""Which of a list's new rows may be pupils whom the class has, under other details."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from trainer.classroom.names import MOST_ALIKE, likeness, words
from trainer.rosters import Pupil

_MOST_COMPARED = 10  # for each row, since comparing every pair of a large class takes minutes
_RESPELT = 0.75  # Kathryn Roy and Catherine Roy are this alike


def resembling(new: Mapping[int, Pupil], missing: Mapping[int, Pupil]) -> dict[int, list[int]]:
    """For each new row that has any, the missing pupils whom it may be.

    >>> missing = {0: Pupil("Tom Ek", "004"), 1: Pupil("Jo Lee")}
    >>> resembling({0: Pupil("Thomas Eck", "4"), 1: Pupil("Sam Lee")}, missing)
    {0: [0]}
    """
    by_clue = defaultdict(list)
    for at, pupil in missing.items():
        for clue in _clues(pupil):
            by_clue[clue].append(at)
    found = {}
    for row, pupil in new.items():
        shared = Counter(at for clue in _clues(pupil) for at in by_clue.get(clue, ()))
        nearest = [at for at, _ in shared.most_common(_MOST_COMPARED)]
        same = [at for detail in _details(pupil) for at in by_clue.get(detail, ())]
        alike = [at for at in nearest if _names_resemble(pupil.name, missing[at].name)]
        if candidates := list(dict.fromkeys(same + alike))[:MOST_ALIKE]:
            found[row] = sorted(candidates, key=lambda at: -likeness(pupil.name, missing[at].name))
    return found


def undisputed(
    matched: Mapping[int, int], listed: Sequence[Pupil], present: Sequence[Pupil]
) -> dict[int, int]:
    """The matches that do not rest on an id alone, against the names. Lists get renumbered."""
    on_list, in_class = ({tuple(words(one.name)) for one in side} for side in (listed, present))

    def holds(row: Pupil, pupil: Pupil) -> bool:
        new, old = tuple(words(row.name)), tuple(words(pupil.name))
        if new == old or (row.email and row.email.casefold() == (pupil.email or "").casefold()):
            return True
        # Dana Fox is not Dan Fox respelt, if there is a Dan Fox on the list as well.
        return new not in in_class and old not in on_list and _names_resemble(row.name, pupil.name)

    return {row: at for row, at in matched.items() if holds(listed[row], present[at])}


def is_likely(listed: Pupil, present: Pupil) -> bool:
    """Whether the name and a detail both agree, as when a school's emails get a new ending."""
    other_id = listed.id and present.id and not same_id(listed, present)
    detail = set(_details(listed)) & set(_details(present))
    return bool(detail) and not other_id and _names_resemble(listed.name, present.name)


def same_id(one: Pupil, other: Pupil) -> bool:
    return _bare_id(one) == _bare_id(other)


def _bare_id(pupil: Pupil) -> str:
    # A spreadsheet drops the zeros of 004.
    return (pupil.id or "").casefold().lstrip("0")


def _details(pupil: Pupil) -> list[str]:
    mailbox = (pupil.email or "").casefold().partition("@")[0]
    return [sign + text for sign, text in (("#", _bare_id(pupil)), ("@", mailbox)) if text]


def _clues(pupil: Pupil) -> list[str]:
    parts = words(pupil.name)
    return [*_details(pupil), *parts, *(part[:2] for part in parts), _initials(parts)]


def _initials(parts: list[str]) -> str:
    return " ".join(part[0] for part in parts)


def _names_resemble(one: str, other: str) -> bool:
    """Looser than `likeness`: a needless question costs less than a pupil added twice."""
    a, b = words(one), words(other)
    # "Pupil 10" and "Pupil 11" are numbered to tell them apart.
    if any(map(str.isdigit, a + b)):
        return likeness(one, other) > 0
    pet_name = bool(set(a) & set(b)) and _initials(a) == _initials(b)  # Tom Ek, Thomas Ek
    respelt = SequenceMatcher(None, " ".join(a), " ".join(b)).ratio() >= _RESPELT
    return pet_name or respelt or likeness(one, other) > 0
