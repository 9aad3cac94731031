"""Rows to pupils, each listed once."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from trainer.rosters import cells, words
from trainer.rosters.cells import Person, given_first, take_apart
from trainer.rosters.columns import Layout, lay_out
from trainer.rosters.headings import find_headings, weight
from trainer.rosters.model import Column, NameOrder, Pupil, Role, Row, Skipped, quote
from trainer.rosters.skipping import HEADINGS, STAFF, may_be_headings, reasons
from trainer.rosters.words import key

_SHOWN = 80


class Listing:
    """Reads rows from top to bottom into `pupils`, `skipped` and `warnings`."""

    def __init__(self, rows: Sequence[Row], roles: Mapping[int, Role], order: NameOrder | None):
        found = find_headings(rows)
        headings = rows[found[1]] if found else None
        above, body = (rows[: found[1]], rows[found[1] + 1 :]) if found else ([], rows)
        self.pupils: list[Pupil] = []
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []
        self._rows: list[Row] = []  # the row of each pupil
        self._by_name: dict[str, list[int]] = {}
        self._by_email: dict[str, int] = {}
        self._faults: dict[str, list[int]] = {}
        # Zoom names the host only in the summary above the log.
        self._hosts = {cells.find_email(cell.casefold()) for row in above for cell in row.cells}

        for row in above:
            self._skip(row, "Above the headings.")
        first, later = _sections(headings, body)
        self.layout = lay_out(headings, first, roles, order)
        self._read(self.layout, first)
        self.columns = _columns(self.layout, self._rows or first)
        if not headings and self._rows and not roles:
            self._doubt_the_top(rows)
        for again, section in later:
            self._skip(again, HEADINGS)
            if self.layout.is_log and not _same(again, headings):
                for row in section:
                    self._skip(row, "In a later part of the meeting's report.")
            elif _same(again, headings):
                self._read(self.layout, section)
            else:
                self._read(lay_out(again, section, {}, order), section)
        self.warnings = list(dict.fromkeys(self.warnings))[:10]
        for fault, numbers in self._faults.items():
            more = f" and {len(numbers) - 1} more" if numbers[1:] else ""
            self.warnings.append(f"Row {numbers[0]}{more}: {fault}")

    def _skip(self, row: Row, reason: str) -> None:
        text = ", ".join(row.filled)
        shown = text if len(text) <= _SHOWN else text[: _SHOWN - 1] + "…"
        self.skipped.append(Skipped(row.number, shown, reason))

    def _warn(self, row: Row, fault: str) -> None:
        self._faults.setdefault(fault, []).append(row.number)

    def _read(self, layout: Layout, rows: Sequence[Row]) -> None:
        rows = [_mend(layout, row) for row in rows]
        people = [_person(layout, row) for row in rows]
        self.warnings += layout.doubts
        why = reasons(layout, rows, people, self._other_roles(layout, rows))
        for row, person, reason in zip(rows, people, why, strict=True):
            pupil = Pupil(person.name, person.id, person.email)
            reason = reason or self._repeat(layout, pupil)
            if reason:
                self._skip(row, reason)
            else:
                self._add(layout, row, pupil)

    def _doubt_the_top(self, rows: Sequence[Row]) -> None:
        """Warns of a first row that may be headings in an unknown language."""
        first, *rest = self._rows[:20]
        taken = {skipped.row for skipped in self.skipped if skipped.reason == HEADINGS}
        if top := next((row for row in rows if row.number in taken), None):
            self._warn(top, f"{quote(top.cells)} was taken for headings. Check the columns.")
        elif rest and may_be_headings(first, rest):
            self._warn(first, f"{quote(first.cells)} was read as a pupil. Untick it if it is not.")

    def _other_roles(self, layout: Layout, rows: Sequence[Row]) -> set[str]:
        """Unknown roles, in a column that calls some people pupils, which these then are not."""
        others: set[str] = set()
        for at in (at for at, role in enumerate(layout.roles) if role is Role.STATUS):
            labels = {row.cell(at) for row in rows if not cells.is_blank(row.cell(at))}
            roles = {each: words.role_in(each) for each in labels if key(each) not in words.GONE}
            unknown = sorted(each for each, role in roles.items() if not role)
            pupils = (each for each, role in roles.items() if role is words.PUPIL)
            if unknown and not all(words.among(each, words.ATTENDEE) for each in pupils):
                others.update(unknown)
                self.warnings.append(f"People marked {quote(unknown)} were not taken for pupils.")
            elif unknown[1:]:
                self.warnings.append(f"People marked {quote(unknown)} were all taken for pupils.")
        return others

    def _repeat(self, layout: Layout, pupil: Pupil) -> str | None:
        """Why this is someone already met, if it is. Outside a log, a name alone never says so."""
        email = (pupil.email or "").casefold()
        if layout.is_log and email and email in self._hosts:
            return STAFF
        match = self._by_email.get(email) if layout.is_log else None
        for at in self._by_name.get(pupil.name.casefold(), [])[-50:] if match is None else []:
            met = self.pupils[at]
            pairs = ((met.id, pupil.id), (met.email, pupil.email))
            agree = [a.casefold() == b.casefold() for a, b in pairs if a and b]
            if agree[0] if agree else layout.is_log:
                match = at
                break
        if match is None:
            return None
        met = self.pupils[match]
        self.pupils[match] = replace(met, id=met.id or pupil.id, email=met.email or pupil.email)
        return f"The same person as row {self._rows[match].number}."

    def _add(self, layout: Layout, row: Row, pupil: Pupil) -> None:
        for text in layout.values(row, Role.ID):
            if fault := cells.id_fault(text):
                self._warn(row, f"the id was left out because {fault}.")
        if not pupil.email and not all(map(cells.is_blank, layout.values(row, Role.EMAIL))):
            self._warn(row, "the email was left out because it is not an address.")
        if re.search("[?\ufffd]", pupil.name):
            self._warn(row, "the name has lost a letter. Save the original as CSV UTF-8 or XLSX.")
        if re.search("[;|]", pupil.name) or pupil.name.count('"') % 2:
            self._warn(row, "the name holds a separator or a stray quote. Check the columns.")
        self._by_name.setdefault(pupil.name.casefold(), []).append(len(self.pupils))
        if pupil.email:
            self._by_email.setdefault(pupil.email.casefold(), len(self.pupils))
        self.pupils.append(pupil)
        self._rows.append(row)


def _same(row: Row, headings: Row | None) -> bool:
    return headings is not None and [cell.casefold() for cell in row.cells] == [
        cell.casefold() for cell in headings.cells
    ]


def _sections(
    headings: Row | None, body: Sequence[Row]
) -> tuple[list[Row], list[tuple[Row, list[Row]]]]:
    """The first section's rows, and later sections with their headings: pages, classes, parts."""
    first: list[Row] = []
    later: list[tuple[Row, list[Row]]] = []
    previous = headings
    for row in body:
        follows_a_break = previous and (row.number > previous.number + 1 or not previous.cells[1:])
        if headings and (
            _same(row, headings) or (follows_a_break and row.cells[1:] and _all_headings(row))
        ):
            later.append((row, []))
        else:
            (later[-1][1] if later else first).append(row)
        previous = row
    return first, later


def _all_headings(row: Row) -> bool:
    start = Row(row.number, row.cells[:30])
    return not any(map(cells.looks_like_id, start.cells)) and weight(start) > 2


def _columns(layout: Layout, rows: Sequence[Row]) -> tuple[Column, ...]:
    return tuple(
        Column(
            number=at + 1,
            heading=layout.headings.cell(at) if layout.headings else "",
            samples=tuple(row.cell(at)[:_SHOWN] for row in rows[:20] if row.cell(at))[:3],
            role=role,
        )
        for at, role in enumerate(layout.roles)
    )


def _mend(layout: Layout, row: Row) -> Row:
    """Rejoins a "Family, Given" whose missing quotes have pushed the row past its headings."""
    if not layout.headings or Role.NAME not in layout.roles:
        return row
    at = layout.roles.index(Role.NAME)
    family, given = row.cell(at), row.cell(at + 1)
    displaced = layout.roles[at + 1 : at + 2] in ((Role.ID,), (Role.EMAIL,))
    too_long = len(row.cells) > len(layout.headings.cells)
    if too_long and cells.looks_like_name(given) and (displaced or " " not in family):
        return Row(row.number, (*row.cells[:at], f"{family}, {given}", *row.cells[at + 2 :]))
    return row


def _person(layout: Layout, row: Row) -> Person:
    whole, given, family = (
        take_apart(" ".join(_name_cells(layout, row, role)))
        for role in (Role.NAME, Role.GIVEN, Role.FAMILY)
    )
    if given.name and family.name:
        name = f"{given.name} {family.name}"
    elif whole.name:
        name = given_first(whole.name, layout.order)
    else:
        name = given_first(given.name or family.name, None)
    parts = (whole, given, family)
    ids = [*map(cells.read_id, layout.values(row, Role.ID)), *(part.id for part in parts)]
    emails = [*map(cells.find_email, layout.values(row, Role.EMAIL)), *(p.email for p in parts)]
    pupil_id = next((each for each in ids if each and not cells.id_fault(each)), None)
    return Person(name, pupil_id, next(filter(None, emails), None), any(p.staff for p in parts))


def _name_cells(layout: Layout, row: Row, role: Role) -> list[str]:
    values = [cell for cell in layout.values(row, role) if not cells.is_blank(cell)]
    # A Dutch "van der" has a column of its own, on either side of the surname's.
    return sorted(values, key=lambda cell: not cell.islower())
