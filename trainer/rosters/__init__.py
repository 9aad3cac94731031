"""Class lists as teachers have them, read into pupils. Nothing here stores anything."""

from trainer.rosters.encoding import ENCODINGS
from trainer.rosters.matching import match_pupils
from trainer.rosters.model import MAX_BYTES, NameOrder, Pupil, Role, Roster, RosterError
from trainer.rosters.reader import read_roster

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "NameOrder",
    "Pupil",
    "Role",
    "Roster",
    "RosterError",
    "match_pupils",
    "read_roster",
]
