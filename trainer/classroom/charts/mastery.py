"""The grid of pupils by values. It is a table, not a picture, since names come in every script."""

from dataclasses import dataclass

from trainer.classroom.charts.records import Records
from trainer.classroom.pupils.places import Member
from trainer.practice.kind import Kind
from trainer.practice.model import VALUES, Track, part_name

FLUENT, LEARNING, MISSED, UNMET = "fluent", "learning", "missed", "unmet"


@dataclass(frozen=True)
class Grid:
    parts: list[str]
    #: Each pupil's level at each part.
    rows: list[tuple[Member, list[str]]]

    @property
    def fluent_pupils(self) -> list[int]:
        return [sum(row[n] == FLUENT for _, row in self.rows) for n in range(len(self.parts))]


def mastery_grid(records: Records, kind: Kind) -> Grid:
    """By the time that the class allows each pupil, whatever they have chosen for themselves."""
    parts = sorted(VALUES) if set(kind.parts) == set(VALUES) else list(kind.parts)
    skills = records.skills(kind.skill)
    rows = [
        (one, [_level(skills[one.player.id].part(part), one.place.target_ms) for part in parts])
        for one in records.members
    ]
    return Grid([part_name(kind.skill, part) for part in parts], rows)


def _level(track: Track, target_ms: int | None) -> str:
    if track.fluent(target_ms):
        return FLUENT
    if not track.count:
        return UNMET
    return LEARNING if track.streak else MISSED
