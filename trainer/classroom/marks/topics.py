"""What to teach next: how pupils stand at each topic, and how a check's questions went."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import case, func, select
from wtforms import StringField

from trainer.classroom import enrolments
from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.assignments import catch_up
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.gradebook.book import Gradebook
from trainer.classroom.ordering import in_order
from trainer.classroom.tables.assignments import Assignment, Attempt
from trainer.classroom.tables.classes import Enrolment
from trainer.core.errors import not_found
from trainer.core.forms import Form
from trainer.core.pages import plural
from trainer.core.site import db, writing
from trainer.drills.catalogue import kinds
from trainer.drills.replies import explain
from trainer.learning.tables import Reading
from trainer.marking.results import Result, Round, percent
from trainer.practice.kind import Topic
from trainer.practice.modes import PRACTICE

STRONG, PARTLY, WEAK, UNKNOWN = "strong", "partly", "weak", "unknown"
#: With fewer answers than this, one slip or one lucky guess would change the verdict too much.
ENOUGH = 6
#: In per cent.
STRONG_FROM, WEAK_BELOW = 80, 60


class Evidence(NamedTuple):
    right: int = 0
    answers: int = 0

    @property
    def mark(self) -> int:
        return percent(self.right, self.answers)

    @property
    def level(self) -> str:
        if self.answers < ENOUGH:
            return UNKNOWN
        return STRONG if self.mark >= STRONG_FROM else WEAK if self.mark < WEAK_BELOW else PARTLY


class TopicGrid:
    """From each pupil's latest marked work in a topic, going back only until there is enough."""

    def __init__(self, book: Gradebook) -> None:
        self.book, self._evidence = book, defaultdict[tuple[str, str], Evidence](Evidence)
        scores, topics = _scores(book.assignments), {}
        for enrolment in book.enrolments:
            for rounds in self._latest_first(enrolment):
                wanted = {topic.key for one in rounds for topic, _ in scores[one.drill_id]}
                wanted = {
                    key for key in wanted if self._evidence[enrolment.id, key].answers < ENOUGH
                }
                for topic, more in (score for one in rounds for score in scores[one.drill_id]):
                    if topic.key in wanted:
                        topics[topic.key] = topic
                        right, answers = self._evidence[enrolment.id, topic.key]
                        total = Evidence(right + more.right, answers + more.answers)
                        self._evidence[enrolment.id, topic.key] = total
        order = {name: at for at, name in enumerate(kinds())}
        self.topics = sorted(topics.values(), key=lambda one: (order[one.kind.name], one.bits))

    def _latest_first(self, enrolment: Enrolment) -> list[Sequence[Round]]:
        """For each assignment, the rounds behind its mark, unless the teacher changed that."""
        results = (self.book.result(work, enrolment) for work in self.book.assignments)
        assignments = (
            [r for r in one.counting if r.finished_at] for one in results if not one.overridden
        )
        return sorted(
            filter(None, assignments), key=lambda rounds: rounds[-1].started_at, reverse=True
        )

    def evidence(self, enrolment: Enrolment, topic: Topic) -> Evidence:
        return self._evidence[enrolment.id, topic.key]

    def topics_at(self, enrolment: Enrolment, level: str) -> list[Topic]:
        """The weakest first."""
        found = [topic for topic in self.topics if self.evidence(enrolment, topic).level == level]
        return sorted(found, key=lambda topic: self.evidence(enrolment, topic).mark)

    def weak_at(self, topic: Topic) -> list[Enrolment]:
        return [
            enrolment
            for enrolment in self.book.enrolments
            if self.evidence(enrolment, topic).level == WEAK
        ]

    def without_catch_up(self, topic: Topic) -> list[Enrolment]:
        """The weak, but for those who have some still to do."""
        return [
            one for one in self.weak_at(topic) if not catch_up.is_waiting(self.book, one, topic)
        ]


def _scores(assignments: Sequence[Assignment]) -> defaultdict[str, list[tuple[Topic, Evidence]]]:
    """By drill. Rounds that adapted to the pupil did not cover their topic, and are left out."""
    keys = Reading.occasion, Reading.kind, Reading.bits
    summed = (
        select(*keys, func.sum(case((Reading.correct, 1), else_=0)), func.count())
        .join(Attempt, Attempt.drill_id == Reading.occasion)
        .where(Attempt.assignment_id.in_(work.id for work in assignments))
        .where(Reading.source != PRACTICE.name)
        .group_by(*keys)
    )
    found, here = defaultdict(list), kinds()
    for drill_id, kind, bits, right, answers in db().execute(summed):
        if kind in here:
            found[drill_id].append((Topic(here[kind], bits), Evidence(right, answers)))
    return found


class CatchUpForm(Form):
    topic = StringField()


@class_pages.get("/topics")
def topics() -> str:
    members = in_order(enrolments.members(this_class()))
    grid = TopicGrid(Gradebook.of_class(this_class(), members))
    weak = [(topic, found) for topic in grid.topics if (found := grid.weak_at(topic))]
    return render_template(
        "classroom/topics.html",
        members=members,
        grid=grid,
        weak=sorted(weak, key=lambda pair: -len(pair[1])),
        limits=(ENOUGH, STRONG_FROM, WEAK_BELOW),
    )


@class_pages.post("/topics")
def set_catch_up() -> ResponseReturnValue:
    key = CatchUpForm.posted().topic.data
    with writing():
        classroom = locked_class()
        grid = TopicGrid(Gradebook.of_class(classroom, enrolments.members(classroom)))
        if (topic := next((one for one in grid.topics if one.key == key), None)) is None:
            raise not_found("topic")
        title = catch_up.title(topic)
        if pupils := grid.without_catch_up(topic):
            catch_up.set_for(classroom, pupils, topic)
    if pupils:
        flash(f"“{title}” is set for {plural(len(pupils), 'pupil')}. Nobody else sees it.")
    else:
        flash(f"Everyone who is weak at {topic.title} has catch-up work already.")
    return back_to(".topics", sort=request.args.get("sort"))


@dataclass(frozen=True)
class Outcome:
    """How a class did at one question."""

    prompt: str
    expected: str
    evidence: Evidence
    #: The wrong answers that were given most, how often each, and its likely cause if just one.
    commonest: list[str]
    times: int
    cause: str | None


@class_pages.app_template_global()
def question_outcomes(book: Gradebook, work: Assignment) -> list[Outcome]:
    """Of a check, the hardest first. From first attempts, as later ones have other questions."""
    if not type_of(work).is_test:
        return []
    firsts = [
        drill for enrolment in book.enrolments for drill in _first(book.result(work, enrolment))
    ]
    keys = Reading.kind, Reading.bits, Reading.item, Reading.expected
    counted = select(*keys, Reading.given, Reading.correct, func.count())
    counted = counted.where(Reading.occasion.in_(firsts))
    right: Counter[tuple[str, int, str, str]] = Counter()
    wrong: defaultdict[tuple[str, int, str, str], Counter[str]] = defaultdict(Counter)
    for kind, bits, item, expected, given, correct, times in db().execute(
        counted.group_by(*keys, Reading.given, Reading.correct)
    ):
        right[kind, bits, item, expected] += times if correct else 0
        if not correct:
            wrong[kind, bits, item, expected][given] += times
    found = [_outcome(*key, right[key], wrong[key]) for key in sorted(right)]
    return sorted(found, key=lambda outcome: outcome.evidence.mark)


def _first(result: Result) -> list[str]:
    return [one.drill_id for one in result.rounds if one.finished_at and not one.voided][:1]


def _outcome(
    kind: str, bits: int, item: str, expected: str, right: int, wrong: Counter[str]
) -> Outcome:
    times = max(wrong.values(), default=0)
    commonest = sorted(given for given, count in wrong.items() if count == times)
    cause = None
    if len(commonest) == 1:
        asked = {"kind": kind, "bits": bits, "item": item, "expected": expected}
        cause = explain(Reading(**asked, given=commonest[0])).cause
    prompt = kinds()[kind].ask(item, bits, False).prompt if kind in kinds() else item
    evidence = Evidence(right, right + wrong.total())
    return Outcome(prompt, expected, evidence, commonest, times, cause)
