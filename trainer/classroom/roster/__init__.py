"""Class lists as teachers have them, read into pupils. Nothing here stores anything."""

from trainer.classroom.roster.encoding import ENCODINGS
from trainer.classroom.roster.matching import match_pupils
from trainer.classroom.roster.model import (
    MAX_BYTES,
    Column,
    NameOrder,
    Pupil,
    Role,
    Roster,
    RosterError,
    Skipped,
)
from trainer.classroom.roster.reading import read_roster

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "Column",
    "NameOrder",
    "Pupil",
    "Role",
    "Roster",
    "RosterError",
    "Skipped",
    "match_pupils",
    "read_roster",
]
