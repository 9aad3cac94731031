"""What the class charts are drawn from."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median_high

from sqlalchemy import case, func, select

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
from trainer.practice.modes import CHECK
from trainer.progress.answers import Answers, windows
from trainer.progress.history import answers_by_player


class ChartData:
    """Of some pupils, at one kind and size."""

    def __init__(self, members: Sequence[Member], kind: str, bits: int) -> None:
        self.members, self.kind, self.bits = members, kind, bits
        self._players = [pupil.player.id for pupil in members]

    def stretches(self) -> dict[int, list[Answers]]:
        """The same few answers of each pupil who has got so far, by the number of the last.

        It ends where half of those who have answered have got: the keen few are not the class.
        """
        begun = [*filter(None, answers_by_player(self._players, self.kind, self.bits).values())]
        return {
            window.stop: [answers[window] for answers in begun if len(answers) >= window.stop]
            for window in windows(median_high(map(len, begun)) if begun else 0)
        }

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
    """The topics that these pupils have answered, alone or in a mix, the most checked first.

    Then each mix that one of them has taken twice as a check, since that can be compared.
    """
    players = [pupil.player.id for pupil in members]
    checks = func.count(case((Reading.source == CHECK.name, Reading.occasion)).distinct())
    topics = (
        select(Reading.kind, Reading.bits)
        .where(Reading.player_id.in_(players), Reading.source.in_(DRILL_SOURCES))
        .group_by(Reading.kind, Reading.bits)
        .order_by(checks.desc(), func.count().desc(), Reading.kind, Reading.bits)
    )
    mixes = (
        select(Drill.kind, Drill.bits)
        .filter_by(mode=CHECK.name, bits=0)
        .where(Drill.player_id.in_(players), Drill.purpose != MARKED_ROUND)
        .group_by(Drill.kind, Drill.bits, Drill.player_id)
        .having(func.count(Drill.finished_at) > 1)
        .order_by(Drill.kind)
    )
    found = ((kind, bits) for query in (topics, mixes) for kind, bits in db().execute(query))
    return list(dict.fromkeys(found))
