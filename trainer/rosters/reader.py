"""The way in: a file's bytes or pasted text to a `Roster`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from trainer.rosters import formats
from trainer.rosters.encoding import ENCODINGS, decode
from trainer.rosters.headings import find_headings
from trainer.rosters.listing import Listing
from trainer.rosters.model import MAX_BYTES, MEGABYTE, NameOrder, Role, Roster, RosterError, Row
from trainer.rosters.text import split, unfold
from trainer.rosters.workbook import read_sheets

Choice = TypeVar("Choice", bound=StrEnum)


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
    if len(source) > MAX_BYTES:
        raise RosterError(
            f"This list is larger than {MAX_BYTES // MEGABYTE} MB. "
            "Copy just the pupils into a new file, or paste them."
        )
    chosen = {number: _choice(Role, role) for number, role in (roles or {}).items()}
    order = _choice(NameOrder, name_order) if name_order else None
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
                warnings.append(
                    f"The encoding is a guess: {ENCODINGS[used_encoding]}. "
                    "If any letters look wrong, choose another."
                )
        formats.check_text(source)
        rows = split(source.removeprefix("\ufeff"))
    if not rows:
        raise RosterError("This list is empty.")

    listing = Listing(rows, chosen, order)
    return Roster(
        pupils=tuple(listing.pupils),
        skipped=tuple(listing.skipped),
        columns=listing.columns,
        warnings=(*warnings, *listing.warnings),
        encoding=used_encoding,
        sheet=used_sheet,
        sheets=tuple(sheets),
    )


def _choice(choices: type[Choice], value: str) -> Choice:
    try:
        return choices(value)
    except ValueError:
        raise RosterError(f"“{value[:40]}” is not one of: {', '.join(choices)}.") from None


def _choose_sheet(sheets: dict[str, list[Row]], wanted: str | None) -> str | None:
    if wanted and sheets and wanted not in sheets:
        raise RosterError(f"No sheet of that name has any rows. Choose from: {', '.join(sheets)}.")
    # A cover sheet or instructions may come before the list.
    headed = (name for name, rows in sheets.items() if rows[1:] and find_headings(rows))
    longest = max(sheets, key=lambda name: min(len(sheets[name]), 5), default=None)
    return wanted or next(headed, longest)
