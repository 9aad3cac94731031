"""What the class charts are drawn from, summed in the database."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from sqlalchemy import Integer, case, func, select

from trainer.classroom.enrolments import Member
from trainer.classroom.gradebook.book import Gradebook, assignments_of
from trainer.classroom.tables.classes import Classroom
from trainer.core.site import db
from trainer.drills.tables import MARKED_ROUND, OWN, Drill, open_checks
from trainer.learning.sight import sights
from trainer.learning.tables import DRILL_SOURCES, Reading, SkillSummary
from trainer.marking.results import percent
from trainer.marking.summaries import FirstAndLatest, first_and_latest
from trainer.practice.kind import Kind
from trainer.practice.model import Skill
from trainer.practice.modes import CHECK, MODES, PRACTICE

SHORTEST_STRETCH = 5
MOST_STRETCHES = 12


@dataclass(frozen=True)
class Stretch:
    """The same few answers of each pupil, such as their 11th to 20th."""

    last_answer: int
    #: For each pupil who has got this far: the share right, and mean seconds when right.
    shares: list[float]
    seconds: list[float]


class ChartData:
    """Of some pupils, at one kind and size."""

    def __init__(self, members: Sequence[Member], kind: str, bits: int) -> None:
        self.members, self.kind, self.bits = members, kind, bits
        self._players = [pupil.player.id for pupil in members]

    def stretches(self) -> list[Stretch]:
        """As far as half of those who have practised have got: the keen few are not the class."""
        rounds = select(Drill.id).where(Drill.player_id.in_(self._players))
        rounds = rounds.filter_by(purpose=MARKED_ROUND)
        practice = (
            Reading.player_id.in_(self._players),
            (Reading.source == PRACTICE.name) | Reading.occasion.in_(rounds),
            Reading.source.in_(DRILL_SOURCES),
            Reading.kind == self.kind,
            Reading.bits == self.bits,
        )
        totals = db().scalars(select(func.count()).where(*practice).group_by(Reading.player_id))
        reached = int(median(totals.all() or [0]))
        size = SHORTEST_STRETCH * (1 + reached // (SHORTEST_STRETCH * MOST_STRETCHES + 1))
        nth = func.row_number(type_=Integer).over(
            partition_by=Reading.player_id, order_by=Reading.id
        )
        answers = select(Reading.player_id, Reading.correct, Reading.ms)
        each = answers.add_columns(((nth - 1) // size).label("stretch")).where(*practice).subquery()
        right, ms = case((each.c.correct, 1), else_=0), case((each.c.correct, each.c.ms))
        summed = (
            select(each.c.stretch, func.sum(right), func.avg(ms))
            .where(each.c.stretch < reached // size)
            .group_by(each.c.stretch, each.c.player_id)
            .having(func.count() == size)
        )
        found = [Stretch(size * (n + 1), [], []) for n in range(reached // size)]
        for number, hits, mean_ms in db().execute(summed):
            found[number].shares.append(hits / size)
            if mean_ms is not None:
                found[number].seconds.append(float(mean_ms) / 1000)
        return [stretch for stretch in found if stretch.shares]

    def set_checks(self, classroom: Classroom) -> dict[int, FirstAndLatest]:
        """By player, as their reports have it."""
        topic = self.kind, self.bits
        found = [one for one in assignments_of(classroom) if (one.kind, one.bits) == topic]
        book = Gradebook(found, [pupil.enrolment for pupil in self.members])
        each = ((pupil, book.checks(pupil.enrolment).get(topic)) for pupil in self.members)
        return {pupil.player.id: marks for pupil, marks in each if marks}

    def own_checks(self) -> dict[int, FirstAndLatest]:
        """By player, in checks that nobody set."""
        finished = (
            select(Drill.player_id, Drill.finished_at, Drill.correct, Drill.length)
            .filter_by(mode=CHECK.name, kind=self.kind, bits=self.bits, purpose=OWN)
            .where(Drill.player_id.in_(self._players))
        )
        sat = defaultdict(list)
        for player_id, at, right, length in db().execute(finished):
            if at:
                sat[player_id].append((at, percent(right, length)))
        return {player: marks for player, its in sat.items() if (marks := first_and_latest(its))}

    def still_counting(self, kind: Kind) -> list[Member]:
        targets = {pupil.player.id: pupil.enrolment.target_ms for pupil in self.members}
        found = sights(targets, kind, self.bits, open_checks(*self._players))
        return [pupil for pupil in self.members if found[pupil.player.id].counts]

    def skills(self, name: str) -> defaultdict[int, Skill]:
        kept = select(SkillSummary.player_id, SkillSummary.state).filter_by(skill=name)
        rows = db().execute(kept.where(SkillSummary.player_id.in_(self._players)))
        return defaultdict(Skill, {player: Skill.from_json(state) for player, state in rows})


def drilled(members: Sequence[Member]) -> list[tuple[str, int]]:
    """The kinds and sizes that these pupils have answered, the most checked first."""
    fixed = Drill.mode.in_(name for name, mode in MODES.items() if mode.fixed)
    checks = func.sum(case((fixed, 1), else_=0))
    answered = (
        select(Drill.kind, Drill.bits)
        .where(Drill.player_id.in_(pupil.player.id for pupil in members), Drill.answered > 0)
        .group_by(Drill.kind, Drill.bits)
        .order_by(checks.desc(), func.sum(Drill.answered).desc(), Drill.kind, Drill.bits)
    )
    return [(kind, bits) for kind, bits in db().execute(answered)]
