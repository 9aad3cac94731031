"""Which rows are not pupils, and why. In doubt a row is kept: a teacher can remove a pupil."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress

from trainer.rosters import words
from trainer.rosters.cells import Person, looks_like_name, mostly, take_apart
from trainer.rosters.columns import Layout
from trainer.rosters.headings import meaning
from trainer.rosters.model import MAX_NAME, Role, Row
from trainer.rosters.words import among, key

HEADINGS = "Headings, not a pupil."
STAFF = "A teacher or another adult, not a pupil."
_DETAIL = re.compile(r"\S*(?:@|\d{3}|\d[-/]\d|\d[^\W\d])\S*")  # but not a mark
_NOTE = "A title or a note, not a pupil."
_SUMMARY = "Totals, points or dates, not a pupil."


def reasons(
    layout: Layout, rows: Sequence[Row], people: Sequence[Person], others: set[str]
) -> Iterator[str | None]:
    """For each row, why it is skipped, or None for a pupil. `others` are roles to skip."""
    plain_names = not mostly([person.name for person in people], _has_digit)
    at_top, under_staff = True, False
    for at, (row, person) in enumerate(zip(rows, people, strict=True)):
        lone = row.filled[0] if len(row.filled) == 1 else ""
        # With no headings, a title that holds a comma has been split like any other row.
        titled = at_top and not layout.headings and _is_numbered_title(person.name)
        text = person.name if titled else lone
        # A line that says "Teachers" holds until an empty row or a line that says "Pupils".
        under_staff = under_staff and row.number == rows[at - 1].number + 1
        if words.is_role(lone):
            under_staff = among(lone, words.STAFF)
            reason: str | None = _NOTE
        elif person.staff or under_staff:
            reason = STAFF
        elif _is_summary(row, person.name):
            reason = _SUMMARY
        elif _is_note(text, plain_names, at_top) or (lone and _stands_apart(layout, rows, at)):
            reason = _NOTE
        elif at_top and not layout.headings and _is_unknown_headings(row, rows[at + 1 : at + 20]):
            reason = HEADINGS
        else:
            reason = _by_person(person.name, layout.values(row, Role.STATUS), others)
        at_top = at_top and reason is not None
        yield reason


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_summary(row: Row, name: str) -> bool:
    label = re.sub(r"\d", "", name) if any(map(str.isalpha, name)) else row.filled[0]
    if key(label) in words.SUMMARY or re.search(r"(?i)\btotal\b", name):
        return True
    # "Moyenne de la classe", or "Boys: 14".
    parts = [part for part in re.findall(r"[^\W\d_]+", name) if key(part) not in words.FILLER]
    others = [part for part in parts if not among(part, words.TITLE)]
    if len(others) == len(parts):
        return False
    if others:
        return all(among(part, words.SUMMARY) for part in others)
    return re.search(r": ?\d+$", name) is not None


def _is_note(text: str, plain_names: bool, at_top: bool) -> bool:
    """Whether a row's only cell is a title or a footer."""
    if re.match(r"#+ |//", text):
        return True
    text = take_apart(text).name
    parts = re.findall(r"[^\W\d_]+", text)
    if not parts or len(text) > MAX_NAME:
        return False
    if text.endswith(":") or ": " in text:
        return True
    # Page is a name too, so it takes more than one short word to make a title.
    titled = [among(part, words.TITLE) for part in parts]
    known = [title or bool(meaning(part)) for title, part in zip(titled, parts, strict=True)]
    if re.fullmatch(r"\w+ (?:\d+|\w)", text) and among(parts[0], words.PUPIL):
        return plain_names and _has_digit(text)  # "Pupil 1" and "Pupil A" stand in for names
    if all(known) and (len(parts) > 1 or len(parts[0]) > 4):
        return True
    unlike_a_name = any(
        len(part) > 5 or (part.islower() and not text.islower()) for part in compress(parts, titled)
    )
    if _is_numbered_title(text) or (at_top and (sum(titled) > 1 or unlike_a_name)):
        return True
    # "Sam Lee 2" is how a teacher tells two pupils apart.
    if not plain_names or not _has_digit(text) or re.fullmatch(r"\D+\(?\d\)?", text):
        return False
    return (at_top and " " in text) or re.search(r"^\d|\d[-/.:]\d", text) is not None


def _is_numbered_title(name: str) -> bool:
    return _has_digit(name) and any(among(part, words.TITLE) for part in name.split())


def _stands_apart(layout: Layout, rows: Sequence[Row], at: int) -> bool:
    """Whether a one-cell row is set off by an empty row from an end of a wider list."""
    if len(rows) < 2 or at not in (0, len(rows) - 1) or (at == 0 and layout.headings):
        return False
    others = rows[max(at - 5, 0) : at][::-1] if at else rows[1:6]
    wide = all(len(row.filled) > 1 for row in others)
    return wide and abs(others[0].number - rows[at].number) > 1


def _is_unknown_headings(row: Row, below: Sequence[Row]) -> bool:
    """Whether it names groups, like "Boys" and "Girls", or has words over ids, emails or dates."""
    groups = len(row.filled) > 1 and all(among(cell, words.TITLE) for cell in row.filled)
    details = [
        cell
        for at, cell in enumerate(row.cells)
        if cell and mostly([each.cell(at) for each in below], _DETAIL.fullmatch)
    ]
    return groups or (bool(details) and all(map(looks_like_name, details)))


def may_be_headings(row: Row, *below: Row) -> bool:
    """Whether nothing shows it to be a pupil: an id, a class that others share, or their style."""
    shared = any(cell and cell == o.cell(at) for o in below for at, cell in enumerate(row.cells))
    if shared or any(_DETAIL.search(cell) or cell[0].isdigit() for cell in row.filled):
        return False
    first, *rest = (
        (" " in name, "," in name, name.split()[-1].islower(), name.isupper())
        for name in (each.filled[0] for each in (row, *below))
    )
    return len(row.filled) > 1 or 2 * rest.count(first) < len(rest)


def _by_person(name: str, labels: list[str], others: set[str]) -> str | None:
    if not any(map(str.isalpha, name)):
        return "No name in this row."
    if len(name) > MAX_NAME:
        return f"Too long for a name (over {MAX_NAME} characters)."
    if key(name) in words.TEST_PUPIL or "previewuser" in key(name):
        return "A test account, not a pupil."
    if any(key(label) in words.GONE for label in labels):
        return "Marked as no longer in the class."
    staff = any(label in others or words.role_in(label) is words.STAFF for label in labels)
    return STAFF if staff else None
