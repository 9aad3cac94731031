"""Which pupils of a list are in the class already. The order of the rows never decides."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from trainer.rosters.cells import tidy
from trainer.rosters.model import Pupil

_MOST_ALIKE = 30  # bounds the work on a list that repeats one name thousands of times
_UNACCENTED = str.maketrans("øłđðħı", "olddhi") | {ord("æ"): "ae", ord("œ"): "oe"}


class Matches(NamedTuple):
    """Indices of pupils present, by their row in the list. Any other row is a new pupil."""

    sure: dict[int, int]
    likely: dict[int, int]  # one to one, but for accents or punctuation
    unsure: dict[int, list[int]]  # namesakes whom nothing tells apart


def match_pupils(present: Iterable[Pupil], listed: Iterable[Pupil]) -> Matches:
    """Matches by id, then by email, then by name unless their ids or emails differ.

    >>> match_pupils([Pupil("Zoe"), Pupil("Al"), Pupil("Al")], [Pupil("Zoë"), Pupil("Al", "1")])
    Matches(sure={}, likely={0: 0}, unsure={1: [1, 2]})
    """
    found = Matches({}, {}, {})
    waiting, rows = (dict(enumerate(map(_comparable, each))) for each in (present, listed))
    # Brothers and sisters may share a parent's address, which then identifies nobody.
    emails = Counter(p.email for p in waiting.values()) | Counter(p.email for p in rows.values())
    passes: list[tuple[Callable[[Pupil], Hashable], dict[int, int]]] = [
        (lambda pupil: pupil.id and (pupil.id, pupil.name), found.sure),
        (lambda pupil: pupil.id, found.sure),
        (lambda pupil: pupil.email and (pupil.email, pupil.name), found.sure),
        (lambda pupil: emails[pupil.email] == 1 and pupil.email, found.sure),
        (lambda pupil: pupil.name, found.sure),
        (lambda pupil: _letters(pupil.name), found.likely),
    ]
    doubts = defaultdict(set)
    for feature, matched in passes:
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, pupils in enumerate((rows, waiting)):
            for index, pupil in pupils.items():
                groups[feature(pupil)][side].append(index)
        for its_rows, places in (group for value, group in groups.items() if value):
            options = {
                row: [at for at in places[:_MOST_ALIKE] if _agree(waiting[at], rows[row])]
                for row in its_rows
            }
            claims = Counter(at for each in options.values() for at in each)
            pairs = {row: at[0] for row, at in options.items() if [claims[n] for n in at] == [1]}
            # Rows with just a name have nothing to give to the wrong pupil.
            bare = not any(rows[row].id or rows[row].email for row in its_rows)
            if bare and matched is found.sure:
                pairs = dict(zip(its_rows, places, strict=False))
            for row in its_rows:
                doubts[row].update(options[row])
            for row, at in pairs.items():
                matched[row] = at
                del rows[row], waiting[at]
    left = {row: sorted(at for at in doubts[row] if at in waiting) for row in rows}
    return found._replace(unsure={row: places for row, places in left.items() if places})


def _comparable(pupil: Pupil) -> Pupil:
    return Pupil(*(tidy(text or "").casefold() for text in (pupil.name, pupil.id, pupil.email)))


def _letters(name: str) -> str:
    """Without accents, spaces and punctuation. The vowel signs of Indian scripts are letters."""
    plain = unicodedata.normalize("NFKD", name).translate(_UNACCENTED)
    return re.sub(r"[\u0300-\u036f\s'`ʻʼ\"“”.,·_()-]", "", plain)


def _agree(a: Pupil, b: Pupil) -> bool:
    if a.id and b.id:
        # A list saved again by a spreadsheet has lost its leading zeros.
        return a.id.lstrip("0") == b.id.lstrip("0")
    return not a.email or not b.email or a.email == b.email
