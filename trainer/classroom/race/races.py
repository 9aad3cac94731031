"""A class's race: starting it, joining it, moving its end, and what there is to show of it."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Mapped, mapped_column

from trainer.accounts.tables import Player
from trainer.classroom import enrolments
from trainer.classroom.live import AWAY, commonest, desks
from trainer.classroom.race.scoring import Runner, Stride, distances
from trainer.classroom.tables.classes import ClassId, Classroom, Enrolment
from trainer.core import clock
from trainer.core.site import db
from trainer.core.tables import Base, OpaqueId
from trainer.drills import running
from trainer.drills.catalogue import name_of, topics_of
from trainer.drills.tables import Drill
from trainer.learning.tables import Reading
from trainer.practice.drill import GRACE
from trainer.practice.kind import Topic
from trainer.practice.modes import RACE

#: Each has the glyph of its initial.
TEAMS = "Antelopes", "Badgers", "Cheetahs", "Dolphins", "Eagles"
TEAM_SIZE = 5
METRES_A_SECOND = 5
#: Of the first runner's start. A team that formed later could never catch up.
_TEAMS_FORM_WITHIN = timedelta(seconds=45)


class Race(Base):
    """Only a class's latest is kept. Who ran for which team is in the memos of their drills."""

    __tablename__ = "races"

    id: Mapped[OpaqueId]
    class_id: Mapped[ClassId] = mapped_column(unique=True)
    #: As a drill has them.
    kind: Mapped[str]
    bits: Mapped[int]
    #: The most that there will be.
    teams: Mapped[int]
    started_at: Mapped[datetime]
    ends_at: Mapped[datetime]

    @property
    def seconds_left(self) -> float:
        return max(0, (self.ends_at - clock.now()).total_seconds())

    @property
    def settled(self) -> bool:
        """No answer can count any more."""
        return clock.now() >= self.ends_at + GRACE


class Lane(NamedTuple):
    team: str
    runners: int
    #: None until two of them have answered, since it would be one pupil's score.
    metres: int | None


class Sticking(NamedTuple):
    """A question that stands for a part that was missed."""

    topic: Topic
    item: str
    pupils: int


def latest(class_id: str, *, lock: bool = False) -> Race | None:
    """With `lock`, inside `writing()` and before any pupil is locked."""
    found = select(Race).filter_by(class_id=class_id)
    return db().scalar(found.with_for_update() if lock else found)


def start(classroom: Classroom, topics: Sequence[Topic], lasts: timedelta) -> None:
    members = enrolments.members(classroom)
    here = sum(one.state != AWAY for one in desks(members)) or len(members)
    # A class of three or fewer cannot make two pairs, so it runs together.
    teams = 1 if 0 < len(members) < 4 else max(2, min(len(TEAMS), here // TEAM_SIZE))
    now, (kind, bits) = clock.now(), name_of(topics)
    db().execute(delete(Race).filter_by(class_id=classroom.id))
    times = {"started_at": now, "ends_at": now + lasts}
    db().add(Race(class_id=classroom.id, kind=kind, bits=bits, teams=teams, **times))


def move_end(race: Race, to: datetime) -> None:
    race.ends_at = to
    # An answer on its way would write its drill's old memo back.
    racing = select(Player.id).where(Player.id.in_(_of_runners(race, Drill.player_id)))
    db().execute(racing.order_by(Player.id).with_for_update(key_share=True))
    for drill in db().scalars(_of_runners(race, Drill)).all():
        drill.memo = drill.memo | {"ends_at": race.ends_at.isoformat()}


def join(race: Race, player: Player) -> str:
    """Their drill's id. Teams open a pair at a time, and after that the smallest grows."""
    drills: Sequence[Drill] = (
        db().scalars(_of_runners(race, Drill).order_by(Drill.started_at)).all()
    )
    if own := next((one for one in drills if one.player_id == player.id), None):
        return own.id
    sizes, teams = Counter(one.memo["team"] for one in drills), race.teams
    if drills and clock.now() - drills[0].started_at > _TEAMS_FORM_WITHIN:
        teams = min(teams, max(2, len(sizes)))
    team = min(TEAMS[:teams], key=lambda team: (sizes[team] != 1, sizes[team]))
    memo = {"race": race.id, "team": team, "ends_at": race.ends_at.isoformat()}
    return running.begin(player, topics_of(race.kind, race.bits), RACE, memo=memo).id


def signs(race: Race) -> object:
    """They change whenever the lanes or the clock would."""
    totals = db().execute(_of_runners(race, func.count(), func.sum(Drill.correct))).one()
    return race.id, race.ends_at, race.settled, totals


def lanes(race: Race) -> list[Lane]:
    topics = {(topic.kind.name, topic.bits): topic for topic in topics_of(race.kind, race.bits)}
    about = (
        Drill.id,
        Drill.player_id,
        Drill.correct,
        Drill.memo,
        Drill.started_at,
        Enrolment.target_ms,
    )
    runners, uncounted, answering = {}, {}, set()
    for row in db().execute(_of_runners(race, *about)):
        runners[row.id] = Runner(row.memo["team"], row.started_at, row.target_ms)
        uncounted[row.id] = row.correct
        if row.correct:
            answering.add((row.memo["team"], row.player_id))
    answer = Reading.occasion, Reading.at, Reading.kind, Reading.bits, Reading.item
    answers = select(*answer, Reading.correct, Reading.ms).where(Reading.occasion.in_(runners))
    answers = answers.where(~Reading.helped)
    for drill_id, at, kind, bits, item, right, ms in db().execute(answers.order_by(Reading.id)):
        # A drill's `correct` leaves out what arrived after the end, and that comes last.
        if uncounted[drill_id]:
            uncounted[drill_id] -= right
            runners[drill_id].strides.append(Stride(at, topics[kind, bits], item, right, ms))
    covered = distances(list(runners.values()))
    sizes = Counter(runner.team for runner in runners.values())
    helping = Counter(team for team, _ in answering)
    return [
        Lane(team, size, round(covered[team] * METRES_A_SECOND) if helping[team] > 1 else None)
        for team, size in sorted(sizes.items())
    ]


def sticking_points(race: Race, most: int = 4) -> list[Sticking]:
    """For each part that most pupils missed, the question in which most of them missed it."""
    about = Reading.player_id, Reading.kind, Reading.bits, Reading.item, Reading.parts
    missed = select(*about).where(Reading.occasion.in_(_of_runners(race, Drill.id)))
    slips = [
        ((kind, bits, part), item, player_id)
        for player_id, kind, bits, item, parts in db().execute(
            missed.where(~Reading.correct).order_by(Reading.id)
        )
        for part in [part for part, read in parts if part != read] or [item]
    ]
    found: dict[tuple[Topic, str], int] = {}
    for slip, pupils, _ in commonest((slip, player_id) for slip, _, player_id in slips):
        item = commonest((item, player_id) for one, item, player_id in slips if one == slip)[0][0]
        found.setdefault((topics_of(*slip[:2])[0], item), pupils)
        if len(found) == most:
            break
    return [Sticking(*question, pupils) for question, pupils in found.items()]


def _of_runners(race: Race, *columns: Any) -> Select[*tuple[Any, ...]]:
    """From the race's drills. A pupil who leaves the class leaves the race."""
    drills = (
        select(*columns).select_from(Drill).join(Enrolment, Enrolment.player_id == Drill.player_id)
    )
    ours = Drill.mode == RACE.name, Drill.memo["race"].as_string() == race.id
    return drills.where(Enrolment.is_in(race.class_id), *ours)
