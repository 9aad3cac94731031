"""Stores readings, and keeps each player's skills in step with them."""

from collections import defaultdict
from datetime import date, datetime
from typing import TypedDict

from sqlalchemy import Integer, Text, bindparam, delete, insert, inspect, select, update
from sqlalchemy.orm import Session

from trainer.core import clock
from trainer.core.site import db
from trainer.learning.tables import REFUSAL, Reading, SkillSummary
from trainer.practice.model import Skill, kind_key

LONGEST_MS = 3_600_000

_COLUMNS = {column.name: name for name, column in inspect(Reading).columns.items() if name != "id"}
_ADD_READING = insert(Reading)
_KEY = {"player_id": bindparam("player", type_=Integer), "skill": bindparam("name", type_=Text)}
_SUMMARY = select(SkillSummary.state).filter_by(**_KEY)
_SET_SUMMARY = update(SkillSummary).filter_by(**_KEY)
_ADD_SUMMARY = insert(SkillSummary).values(_KEY)


class Timing(TypedDict):
    ms: int | None
    pace: int | None
    at: datetime
    utc_offset: int
    day: date


def timing(moment: datetime, ms: int | None, effort: float = 1) -> Timing:
    """A reading's time columns. `moment` is on the player's clock."""
    if ms is not None and ms > LONGEST_MS:
        ms = None
    pace = None if ms is None else round(ms / effort)
    return Timing(
        ms=ms, pace=pace, at=moment, utc_offset=clock.offset_minutes(moment), day=moment.date()
    )


def record(session: Session, reading: Reading) -> Skill:
    """Store a reading, with its player locked. Returns the skill as it now stands."""
    # Every answer comes this way, and ready-made statements cost half of what a flush does.
    connection, key = session.connection(), {"player": reading.player_id, "name": reading.skill}
    state = connection.scalar(_SUMMARY, key)
    skill = Skill.from_json(state) if state else Skill()
    _take_in(skill, reading)
    connection.execute(
        _ADD_READING, {column: getattr(reading, name) for column, name in _COLUMNS.items()}
    )
    connection.execute(_SET_SUMMARY if state else _ADD_SUMMARY, key | {"state": skill.to_json()})
    return skill


def skills(session: Session, player_id: int | None) -> defaultdict[str, Skill]:
    """All of a player's skills by name. One that they have not tried is empty."""
    summaries = session.scalars(select(SkillSummary).where(SkillSummary.player_id == player_id))
    return defaultdict(Skill, {row.skill: Skill.from_json(row.state) for row in summaries})


def rebuild(session: Session, player_id: int) -> None:
    rebuilt: defaultdict[str, Skill] = defaultdict(Skill)
    history = select(Reading).where(Reading.player_id == player_id).order_by(Reading.id)
    for reading in session.scalars(history.execution_options(yield_per=1000)):
        _take_in(rebuilt[reading.skill], reading)
    session.execute(delete(SkillSummary).where(SkillSummary.player_id == player_id))
    session.add_all(
        SkillSummary(player_id=player_id, skill=name, state=skill.to_json())
        for name, skill in rebuilt.items()
    )


def merge(guest_id: int, player_id: int) -> None:
    db().execute(update(Reading).where(Reading.player_id == guest_id).values(player_id=player_id))
    rebuild(db(), player_id)


def _take_in(skill: Skill, reading: Reading) -> None:
    if reading.source == REFUSAL:
        skill.doubt(part for part, _ in reading.parts)
    else:
        kind = kind_key(reading.kind, reading.bits)
        skill.read(kind, reading.parts, reading.correct, reading.pace, reading.day)
