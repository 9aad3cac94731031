"""Which pupils of a list are in the class already."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable

from trainer.rosters.cells import tidy
from trainer.rosters.model import Pupil

# Bounds the work on a list that repeats one name thousands of times.
_MOST_ALIKE = 100


def match_pupils(present: Iterable[Pupil], listed: Iterable[Pupil]) -> dict[int, int]:
    """For each of `listed` who is among `present`, their index in the one and in the other.

    Pupils are matched by id, then by email, then by name unless their ids or emails differ.
    Each pupil present accounts for one row at most, so two with one name stay two.

    >>> match_pupils([Pupil("Sam Lee")], [Pupil("Al Ek"), Pupil("Sam Lee"), Pupil("Sam Lee")])
    {1: 0}
    """
    matches = {}
    waiting = dict(enumerate(map(_comparable, present)))
    unmatched = dict(enumerate(map(_comparable, listed)))
    # Brothers and sisters may share a parent's address, which then identifies nobody.
    shared = {
        email
        for group in (waiting, unmatched)
        for email, count in Counter(pupil.email for pupil in group.values()).items()
        if count > 1
    }
    passes: list[tuple[Callable[[Pupil], Hashable], Callable[[Pupil, Pupil], bool]]] = [
        (lambda pupil: pupil, lambda a, b: True),
        (lambda pupil: pupil.id and (pupil.id, pupil.name), lambda a, b: True),
        (lambda pupil: pupil.id, lambda a, b: True),
        (lambda pupil: pupil.email and (pupil.email, pupil.name), _ids_allow),
        (lambda pupil: None if pupil.email in shared else pupil.email, _ids_allow),
        (lambda pupil: pupil.name, _details_allow),
    ]
    for feature, allow in passes:
        groups = defaultdict(list)
        for at, pupil in waiting.items():
            if value := feature(pupil):
                groups[value].append(at)
        for row, pupil in list(unmatched.items()):
            group = groups.get(feature(pupil), [])
            match = next((at for at in group[:_MOST_ALIKE] if allow(waiting[at], pupil)), None)
            if match is not None:
                matches[row] = match
                group.remove(match)
                del waiting[match], unmatched[row]
    return matches


def _comparable(pupil: Pupil) -> Pupil:
    name, pupil_id, email = (
        tidy(text or "").casefold() for text in (pupil.name, pupil.id, pupil.email)
    )
    return Pupil(name, pupil_id or None, email or None)


def _ids_allow(a: Pupil, b: Pupil) -> bool:
    # A list saved again by a spreadsheet has lost its leading zeros.
    return not a.id or not b.id or a.id.lstrip("0") == b.id.lstrip("0")


def _details_allow(a: Pupil, b: Pupil) -> bool:
    if a.id and b.id:
        return _ids_allow(a, b)
    return not a.email or not b.email or a.email == b.email
