"""A class list as it was read, and the limits on what is read."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_ROWS = 10_000
MAX_COLUMNS = 1_000
MAX_CELLS = 1_000_000
MAX_NAME = 80  # as for any player
MAX_ID = 64
MAX_EMAIL = 254


class RosterError(ValueError):
    """The list cannot be read. The message names the cause, in words for a teacher."""


class _Choice(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> None:
        raise RosterError(f"“{str(value)[:40]}” is not one of: {', '.join(cls)}.")


class Role(_Choice):
    """What a column holds."""

    NAME = "name"
    GIVEN = "given"
    FAMILY = "family"
    ID = "id"
    EMAIL = "email"
    STATUS = "status"  # says who is not a pupil: "Teacher", "Parent", "Withdrawn"
    IGNORE = "ignore"


class NameOrder(_Choice):
    """How a name that stands in one column is written in the list."""

    GIVEN_FIRST = "given-first"
    FAMILY_FIRST = "family-first"


@dataclass(frozen=True)
class Pupil:
    name: str
    id: str | None = None
    email: str | None = None


@dataclass(frozen=True)
class Skipped:
    row: int
    text: str
    reason: str


@dataclass(frozen=True)
class Column:
    number: int  # from 1, as `read_roster` takes it in `roles`
    heading: str  # empty if the list has none
    samples: tuple[str, ...]
    role: Role
    doubtful: bool = False  # a warning asks the teacher to check it


@dataclass(frozen=True)
class Roster:
    """A list as it was read. Each row with text is a pupil, the headings, or in `skipped`."""

    pupils: tuple[Pupil, ...]
    skipped: tuple[Skipped, ...]
    columns: tuple[Column, ...]
    warnings: tuple[str, ...]
    encoding: str | None  # None for pasted text and workbooks, which leave no choice
    sheet: str | None
    sheets: tuple[str, ...]


class Row(NamedTuple):
    """A row with some text: its number as a spreadsheet shows it, and its tidied cells."""

    number: int
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def quote(cells: Iterable[str]) -> str:
    """The first few, for a warning."""
    return ", ".join([f"“{cell[:40]}”" for cell in dict.fromkeys(cells) if cell][:8])


def check_size(rows: int, columns: int) -> None:
    """Raises RosterError if a list of this many rows and columns is past a limit."""
    if rows > MAX_ROWS:
        raise too_large(f"has more than {MAX_ROWS:,} rows")
    if columns > MAX_COLUMNS:
        raise too_large(f"has more than {MAX_COLUMNS:,} columns")
    check_cells(rows * columns)


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise too_large(f"spreads over more than {MAX_CELLS:,} cells")


def too_large(cause: str) -> RosterError:
    return RosterError(
        f"This list is too large: it {cause}. A stray cell far from the rest can cause this. "
        "Copy just the pupils into a new file, or paste them."
    )
