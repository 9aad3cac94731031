"""The work that the player behind a request has been set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from flask import g, url_for
from sqlalchemy import ColumnElement, Select, exists, func, select

from trainer.classroom.access import own_enrolments
from trainer.classroom.assignment_types.base import AssignmentType, Practice
from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.gradebook.book import Gradebook
from trainer.classroom.tables.assignments import Arrangement, Assignment, ClosedMark
from trainer.classroom.tables.classes import Classroom, Enrolment
from trainer.core import clock
from trainer.core.pages import plural, when
from trainer.core.registry import NextStep
from trainer.core.site import db
from trainer.marking.results import NOT_OPEN, NOT_SET, Result


@dataclass(frozen=True)
class PupilAssignment:
    """An assignment, as one pupil has it."""

    assignment: Assignment
    enrolment: Enrolment
    result: Result
    #: What they have done since it closed.
    late: Result | None
    #: Theirs, which may be later than the class's.
    due_at: datetime | None

    @classmethod
    def of(cls, book: Gradebook, assignment: Assignment, enrolment: Enrolment) -> Self:
        pair = assignment, enrolment
        return cls(*pair, book.result(*pair), book.late(*pair), book.due_at(*pair))

    @property
    def type(self) -> AssignmentType:
        return type_of(self.assignment)

    @property
    def is_theirs(self) -> bool:
        """If not, they must learn nothing of it."""
        return self.result.exempt not in (NOT_SET, NOT_OPEN)

    @property
    def offered(self) -> bool:
        return self.result.can_go_on and self.type.available

    @property
    def to_do(self) -> bool:
        return self.offered and not self.result.done

    @property
    def is_remembered(self) -> bool:
        """Once it is over. Nobody is reminded of an extra that they did not get to."""
        return bool(self.result.done_at) or not self.assignment.optional

    @property
    def practice(self) -> Practice | None:
        return self.type.practice(self.enrolment, self.result) if self.offered else None

    @property
    def detail(self) -> str:
        due = f"Due {when(self.due_at)}." if self.due_at else ""
        return " ".join(
            filter(None, [self.type.description, self.type.advice(self.enrolment), due])
        )

    @property
    def action(self) -> str:
        if self.result.unfinished or (self.result.started and not self.result.done_at):
            again = self.result.rounds and not self.result.unfinished
            return "Another round" if again else "Carry on"
        return "Try again" if self.result.done_at else "Start"

    @property
    def url(self) -> str:
        return url_for("classroom.show_assigned", assignment_id=self.assignment.id)

    @property
    def result_url(self) -> str | None:
        """The summary of the round that counts or, failing that, of one finished late."""
        for result in filter(None, (self.result, self.late)):
            if result.counted and result.counted.finished_at:
                return url_for("drills.show", drill_id=result.counted.drill_id)
        return None

    @property
    def class_code(self) -> str:
        return db().get_one(Classroom, self.enrolment.class_id).code


def open_assigned() -> list[PupilAssignment]:
    """Open work: today's first, in the order set; then homework by its date; then what is left."""
    if "open_assigned" not in g:
        work = db().scalars(_open_to_player()).all() if own_enrolments() else ()
        g.assignments = sorted(
            _assigned_of(work), key=lambda assigned: urgency(assigned.assignment, assigned.due_at)
        )
    found: list[PupilAssignment] = g.assignments
    return found


def closed_assigned(most: int | None) -> list[PupilAssignment]:
    """The latest to close first."""
    marked = exists().where(
        ClosedMark.assignment_id == Assignment.id, ClosedMark.enrolment_id.in_(_enrolment_ids())
    )
    closed = select(Assignment).where(_in_own_class(), Assignment.fixed_at.is_not(None), marked)
    closed = closed.where(
        Assignment.id.not_in(assigned.assignment.id for assigned in open_assigned())
    )
    latest = closed.order_by(Assignment.fixed_at.desc(), Assignment.number.desc()).limit(most)
    return _assigned_of(db().scalars(latest).all())


def offered_deals() -> set[int]:
    deals = db().scalars(_open_to_player().where(Assignment.deal > 0)).all()
    return {assigned.assignment.deal for assigned in _assigned_of(deals) if assigned.offered}


def signs_of_class_work() -> object:
    """They change when a teacher acts, and when work that was prepared opens."""
    opened = select(func.count()).where(_in_own_class(), Assignment.fixed_at.is_(None))
    revisions = [(enrolment.id, classroom.revision) for enrolment, classroom in own_enrolments()]
    return revisions, db().scalar(opened.where(Assignment.opens_at <= clock.now()))


def _enrolment_ids() -> list[str]:
    return [enrolment.id for enrolment, _ in own_enrolments()]


def _in_own_class() -> ColumnElement[bool]:
    return Assignment.class_id.in_(classroom.id for _, classroom in own_enrolments())


def _open_to_player() -> Select[Assignment]:
    """Both halves go by an index, so closed work costs nothing."""
    opened = Assignment.opens_at.is_(None) | (Assignment.opens_at <= clock.now())
    open_ = select(Assignment.id).where(_in_own_class(), Assignment.fixed_at.is_(None), opened)
    longer = select(Arrangement.assignment_id).filter_by(still_open=True)
    either = open_.union(longer.where(Arrangement.enrolment_id.in_(_enrolment_ids())))
    return select(Assignment).where(Assignment.id.in_(either))


def _assigned_of(assignments: Sequence[Assignment]) -> list[PupilAssignment]:
    if not assignments:
        return []
    enrolments = {classroom.id: enrolment for enrolment, classroom in own_enrolments()}
    book = Gradebook(assignments, list(enrolments.values()))
    found = (
        PupilAssignment.of(book, a, enrolments[a.class_id])
        for a in assignments
        if a.class_id in enrolments
    )
    return [assigned for assigned in found if assigned.is_theirs]


def urgency(assignment: Assignment, own_due_at: datetime | None = None) -> tuple[float, ...]:
    today, due_at = clock.today(), own_due_at or assignment.due_at
    set_on = assignment.opened_at.astimezone(clock.zone()).date()
    due_on = due_at and due_at.astimezone(clock.zone()).date()
    if today == (due_on or set_on):
        return 0, assignment.number
    if due_on:
        return 1, due_on.toordinal(), assignment.number
    return 2, -set_on.toordinal(), assignment.number


def next_steps() -> Iterator[NextStep]:
    waiting = [assigned for assigned in open_assigned() if assigned.to_do]
    if waiting:
        assigned = waiting[0]
        detail = f"From your teacher. {assigned.detail}"
        yield NextStep(
            1, "classroom", assigned.assignment.title, detail, assigned.action, assigned.url
        )
    if len(waiting) > 1:
        detail = f"{plural(len(waiting) - 1, 'more thing')} to do after that."
        yield NextStep(2, "classroom", "Your class work", detail, "See it all", "/class")
