"""Stores readings, and keeps each player's skills in step with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import TypedDict

from sqlalchemy import Integer, Text, bindparam, delete, insert, inspect, select, update
from sqlalchemy.orm import Session

from trainer.core import clock
from trainer.core.site import db
from trainer.learning.tables import CALL, DRILL_SOURCES, HELPED, REFUSAL, Reading, SkillSummary
from trainer.practice.drill import timed
from trainer.practice.model import KEPT, Skill, kind_key

# Every answer comes this way, and ready-made statements cost half of what a flush does.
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
    ms, pace = timed(ms, effort)
    offset = clock.offset_minutes(moment)
    return Timing(ms=ms, pace=pace, at=moment, utc_offset=offset, day=moment.date())


def record(session: Session, reading: Reading) -> None:
    """Store a reading that no drill has taken in, with its player locked."""
    known = skills(session, reading.player_id, [reading.skill])
    take_in(known[reading.skill], reading)
    store(session, [reading], known)


def store(session: Session, readings: Sequence[Reading], known: Mapping[str, Skill]) -> None:
    """One locked player's readings, and the skills that have taken them in."""
    connection = session.connection()
    rows = [{column: vars(one).get(name) for column, name in _COLUMNS.items()} for one in readings]
    connection.execute(_ADD_READING, rows)
    for name in {reading.skill for reading in readings}:
        row = {"player": readings[0].player_id, "name": name, "state": known[name].to_json()}
        if not connection.execute(_SET_SUMMARY, row).rowcount:
            connection.execute(_ADD_SUMMARY, row)


def skills(
    session: Session, player_id: int | None, names: Iterable[str] | None = None
) -> defaultdict[str, Skill]:
    """A player's skills by name: all of them, or just those. One not yet tried is empty."""
    connection = session.connection()
    if names is None:
        every = select(SkillSummary.skill, SkillSummary.state).filter_by(player_id=player_id)
        states = {row.skill: row.state for row in connection.execute(every)}
    else:
        states = {n: connection.scalar(_SUMMARY, {"player": player_id, "name": n}) for n in names}
    return defaultdict(Skill, {n: Skill.from_json(state) for n, state in states.items() if state})


def skill_before(session: Session, reading: Reading, parts: Iterable[str]) -> Skill:
    """How those parts stood just before a reading. It goes back only as far as that takes."""
    earlier = select(Reading).filter_by(player_id=reading.player_id, skill=reading.skill)
    earlier = earlier.where(Reading.id < reading.id, Reading.source.in_([CALL, *DRILL_SOURCES]))
    wanted, found = Counter(dict.fromkeys(parts, KEPT)), []
    newest_first = earlier.order_by(Reading.id.desc()).execution_options(yield_per=200)
    with session.scalars(newest_first) as history:
        for one in history:
            found.append(one)
            wanted -= Counter({part for part, _ in one.parts})
            if not wanted:
                break
    skill = Skill()
    for one in reversed(found):
        take_in(skill, one)
    return skill


def rebuild(session: Session, player_id: int) -> None:
    rebuilt: defaultdict[str, Skill] = defaultdict(Skill)
    history = select(Reading).where(Reading.player_id == player_id).order_by(Reading.id)
    for reading in session.scalars(history.execution_options(yield_per=1000)):
        take_in(rebuilt[reading.skill], reading)
    session.execute(delete(SkillSummary).where(SkillSummary.player_id == player_id))
    session.add_all(
        SkillSummary(player_id=player_id, skill=name, state=skill.to_json())
        for name, skill in rebuilt.items()
    )


def merge(guest_id: int, player_id: int) -> None:
    db().execute(update(Reading).where(Reading.player_id == guest_id).values(player_id=player_id))
    rebuild(db(), player_id)


def take_in(skill: Skill, reading: Reading) -> None:
    if reading.source == REFUSAL:
        skill.owe(part for part, _ in reading.parts)
    elif reading.source == HELPED:
        skill.doubt(part for part, _ in reading.parts)
    elif reading.source in (CALL, *DRILL_SOURCES):
        kind, called = kind_key(reading.kind, reading.bits), reading.source == CALL
        skill.read(kind, reading.parts, reading.correct, reading.pace, reading.day, in_game=called)
