"""The way in: a file's bytes or pasted text to a `Roster`, with each pupil listed once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from trainer.rosters import cells, formats, model, words
from trainer.rosters.cells import Person, given_first, take_apart
from trainer.rosters.columns import Layout, lay_out
from trainer.rosters.encoding import ENCODINGS, decode
from trainer.rosters.headings import NAME_ROLES, find_headings, weight
from trainer.rosters.model import NameOrder, Pupil, Role, Roster, RosterError, Row, quote
from trainer.rosters.skipping import HEADINGS, STAFF, may_be_headings, reasons
from trainer.rosters.text import split, unfold
from trainer.rosters.words import key
from trainer.rosters.workbook import read_sheets

_SHOWN = 80


def read_roster(
    source: bytes | str,
    *,
    encoding: str | None = None,
    roles: Mapping[int, str] | None = None,
    sheet: str | None = None,
    name_order: str | None = None,
) -> Roster:
    """Reads an uploaded file (bytes) or pasted text. Raises only RosterError.

    The other arguments are the teacher's corrections, and may come straight from a form: a key
    of `ENCODINGS`, a `Role` by column number, one of `Roster.sheets`, a `NameOrder`. A list in
    which no pupil is found is no error, so that its columns can be shown and corrected.

    >>> read_roster("Surname;Forename;ID\\nOkafor;Mina;007").pupils
    (Pupil(name='Mina Okafor', id='007', email=None),)
    """
    if len(source) > model.MAX_BYTES:
        raise model.too_large(f"is larger than {model.MAX_BYTES // model.MEGABYTE} MB")
    chosen = {number: Role(role) for number, role in (roles or {}).items()}
    order = NameOrder(name_order) if name_order else None
    warnings = []
    sheets: dict[str, list[Row]] = {}
    used_encoding = used_sheet = None

    if isinstance(source, bytes) and source.startswith((b"PK\3\4", b"PK\5\6")):
        sheets = read_sheets(source)
        used_sheet = _choose_sheet(sheets, sheet)
        rows = unfold(sheets.get(used_sheet or "", []))
        if len(sheets) > 1 and not sheet:
            warnings.append(f"This workbook has several sheets. Only “{used_sheet}” was read.")
    else:
        if isinstance(source, bytes):
            formats.check_bytes(source)
            source, used_encoding = decode(source, encoding)
            if not encoding and not used_encoding.startswith("utf"):
                guess = f"The encoding is a guess: {ENCODINGS[used_encoding]}."
                warnings.append(f"{guess} If any letters look wrong, choose another.")
        formats.check_text(source)
        rows = split(source.removeprefix("\ufeff"))
    if not rows:
        raise RosterError("This list is empty.")

    listing = _Listing(rows, chosen, order)
    found = tuple(listing.pupils), tuple(listing.skipped), listing.columns
    return Roster(*found, (*warnings, *listing.warnings), used_encoding, used_sheet, tuple(sheets))


def _choose_sheet(sheets: dict[str, list[Row]], wanted: str | None) -> str | None:
    if wanted and sheets and wanted not in sheets:
        raise RosterError(f"No sheet of that name has any rows. Choose from: {', '.join(sheets)}.")
    # A cover sheet or instructions may come before the list.
    headed = (name for name, rows in sheets.items() if rows[1:] and find_headings(rows))
    longest = max(sheets, key=lambda name: min(len(sheets[name]), 5), default=None)
    return wanted or next(headed, longest)


class _Listing:
    """Reads rows from top to bottom into `pupils`, `skipped` and `warnings`."""

    def __init__(self, rows: Sequence[Row], roles: Mapping[int, Role], order: NameOrder | None):
        start = (find_headings(rows) or (0, -1))[1]
        headings, above = (rows[start], rows[:start]) if start >= 0 else (None, [])
        self.pupils: list[Pupil] = []
        self.skipped: list[model.Skipped] = []
        self.warnings: list[str] = []
        self._rows: list[Row] = []  # the row of each pupil
        self._by_name: dict[str, list[int]] = {}
        self._by_email: dict[str, int] = {}
        self._faults: dict[str, list[int]] = {}
        # Zoom names the host only in the summary above the log.
        self._hosts = {cells.find_email(cell.casefold()) for row in above for cell in row.cells}

        for row in above:
            self._skip(row, "Above the headings.")
        (_, first), *later = _sections(headings, rows[start + 1 :])
        layout = lay_out(headings, first, roles, order)
        self._read(layout, first)
        self.columns = tuple(_columns(layout, self._rows or first))
        headed = headings or any(skipped.reason == HEADINGS for skipped in self.skipped)
        if not headed and not roles and self._rows[1:] and may_be_headings(*self._rows[:20]):
            top = self._rows[0]
            self._warn(top, f"{quote(top.cells)} was read as a pupil. Untick it if it is headings.")
        for again, section in later:
            self._skip(again, HEADINGS)
            if _same(again, headings):
                self._read(layout, section)
            elif not layout.is_log:
                self._read(lay_out(again, section, {}, order), section)
            else:
                for row in section:
                    self._skip(row, "In a later part of the meeting's report.")
        self.warnings = list(dict.fromkeys(self.warnings))[:10]
        for fault, numbers in self._faults.items():
            more = f" and {len(numbers) - 1} more" if numbers[1:] else ""
            self.warnings.append(f"Row {numbers[0]}{more}: {fault}")

    def _skip(self, row: Row, reason: str) -> None:
        text = ", ".join(row.filled)
        shown = text if len(text) <= _SHOWN else text[: _SHOWN - 1] + "…"
        self.skipped.append(model.Skipped(row.number, shown, reason))

    def _warn(self, row: Row, fault: str) -> None:
        self._faults.setdefault(fault, []).append(row.number)

    def _read(self, layout: Layout, rows: Sequence[Row]) -> None:
        rows = [_mend(layout, row) for row in rows]
        people = [_person(layout, row) for row in rows]
        self.warnings += layout.doubts
        why = reasons(layout, rows, people, self._other_roles(layout, rows))
        for row, person, reason in zip(rows, people, why, strict=True):
            pupil = Pupil(person.name, person.id, person.email)
            if reason == HEADINGS:
                self._warn(row, f"{quote(row.cells)} was taken for headings. Check the columns.")
            if reason := reason or self._repeat(layout, pupil):
                self._skip(row, reason)
            else:
                self._add(layout, row, pupil)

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
        if not pupil.email and layout.values(row, Role.EMAIL):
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
    return headings is not None and str(row.cells).casefold() == str(headings.cells).casefold()


def _sections(headings: Row | None, body: Sequence[Row]) -> list[tuple[Row, list[Row]]]:
    """The rows under each row of headings, as of pages, classes or a report's parts."""
    previous = headings or Row(0, ())
    sections: list[tuple[Row, list[Row]]] = [(previous, [])]
    for row in body:
        start = Row(row.number, row.cells[:30])
        follows_a_break = row.number > previous.number + 1 or not previous.cells[1:]
        may_head = headings and follows_a_break and row.cells[1:] and weight(start) > 2
        if _same(row, headings) or (may_head and not any(map(cells.looks_like_id, start.cells))):
            sections.append((row, []))
        else:
            sections[-1][1].append(row)
        previous = row
    return sections


def _columns(layout: Layout, rows: Sequence[Row]) -> Iterator[model.Column]:
    for at, role in enumerate(layout.roles):
        samples = tuple(row.cell(at)[:_SHOWN] for row in rows[:20] if row.cell(at))
        heading = layout.headings.cell(at) if layout.headings else ""
        yield model.Column(at + 1, heading, samples[:3], role)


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
    # A Dutch "van der" has a column of its own, on either side of the surname's.
    whole, given, family = (
        take_apart(" ".join(sorted(layout.values(row, role), key=str.islower, reverse=True)))
        for role in NAME_ROLES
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
