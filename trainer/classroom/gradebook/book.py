"""Everyone's results for some assignments, in the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Self

from sqlalchemy import exists, select

from trainer.classroom.assignment_types.base import AssignmentType
from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.enrolments import Member
from trainer.classroom.tables.assignments import Arrangement, Assignment, ClosedMark, Leaver
from trainer.classroom.tables.classes import Classroom, Enrolment
from trainer.classroom.tables.marks import overrides
from trainer.core import clock
from trainer.core.site import db
from trainer.marking.results import EXCUSED, NOT_OPEN, NOT_SET, Result, Round, average

#: By the ids of the assignment and the place.
Results = dict[tuple[str, str], Result]


def assignments_of(classroom: Classroom) -> Sequence[Assignment]:
    found = select(Assignment).filter_by(class_id=classroom.id).order_by(Assignment.number)
    return db().scalars(found).all()


def open_assignments(classroom: Classroom) -> list[Assignment]:
    """Those that anyone in it is offered now, if only because they were given longer."""
    longer = exists().where(Arrangement.assignment_id == Assignment.id, Arrangement.still_open)
    found = select(Assignment).filter_by(class_id=classroom.id)
    found = found.where(Assignment.fixed_at.is_(None) | longer)
    return [one for one in db().scalars(found) if one.has_opened and type_of(one).available]


def leavers_of(classroom: Classroom) -> Sequence[Leaver]:
    found = select(Leaver).filter_by(class_id=classroom.id).order_by(Leaver.at, Leaver.name)
    return db().scalars(found).all()


def closed_results(assignments: Sequence[Assignment], enrolment_ids: Sequence[str]) -> Results:
    rows = select(ClosedMark.assignment_id, ClosedMark.enrolment_id, ClosedMark.result).where(
        ClosedMark.assignment_id.in_(assignment.id for assignment in assignments),
        ClosedMark.enrolment_id.in_(enrolment_ids),
    )
    found = db().execute(rows) if assignments else ()
    return {(work, enrolment): Result.from_json(result) for work, enrolment, result in found}


def _current_results(assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Results:
    """From all that the pupils have done up to now."""
    by_type: defaultdict[type[AssignmentType], list[Assignment]] = defaultdict(list)
    for assignment in assignments:
        by_type[type(type_of(assignment))].append(assignment)
    judged = (
        each
        for assignment_type, its in by_type.items()
        for each in assignment_type.results(its, enrolments)
    )
    return {(work.id, enrolment.id): result for work, enrolment, result in judged}


def with_lateness(result: Result, due_at: datetime | None, now: datetime | None = None) -> Result:
    if result.accepted:
        return replace(result, lateness="Late")
    if due_at is None or (result.done_at or now or clock.now()) <= due_at:
        return replace(result, lateness="") if result.lateness else result
    return replace(result, lateness="Late" if result.done_at else "Overdue")


class Gradebook:
    """Open work is marked from what pupils have done. Closed work has the marks that were fixed."""

    def __init__(self, assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> None:
        self.assignments, self.enrolments = assignments, enrolments
        enrolment_ids = [enrolment.id for enrolment in enrolments]
        arranged = select(Arrangement).where(
            Arrangement.assignment_id.in_(assignment.id for assignment in assignments),
            Arrangement.enrolment_id.in_(enrolment_ids),
        )
        found = db().scalars(arranged).all() if assignments else ()
        self._arranged = {(one.assignment_id, one.enrolment_id): one for one in found}
        longer = {one.assignment_id for one in found if one.still_open}
        open_ = [one for one in assignments if not one.fixed_at or one.id in longer]
        self._open = _current_results(open_, enrolments)
        self._fixed = closed_results(assignments, enrolment_ids)
        self._overrides = overrides([assignment.id for assignment in assignments], enrolment_ids)

    @classmethod
    def of_class(cls, classroom: Classroom, members: Sequence[Member]) -> Self:
        return cls(assignments_of(classroom), [pupil.enrolment for pupil in members])

    def arrangement(self, assignment: Assignment, enrolment: Enrolment) -> Arrangement | None:
        return self._arranged.get((assignment.id, enrolment.id))

    def due_at(self, assignment: Assignment, enrolment: Enrolment) -> datetime | None:
        """Being given longer sets no deadline while the rest of the class has none."""
        own = self.arrangement(assignment, enrolment)
        if not (own and own.due_at and (assignment.due_at or assignment.fixed_at)):
            return assignment.due_at
        return max(own.due_at, assignment.due_at or own.due_at)

    def is_fixed(self, assignment: Assignment, enrolment: Enrolment) -> bool:
        own = self.arrangement(assignment, enrolment)
        return bool(assignment.fixed_at) and not (own and own.still_open)

    def result(self, assignment: Assignment, enrolment: Enrolment) -> Result:
        """As every page and export shows it: what was earned, under the teacher's decisions."""
        earned, own = self.earned(assignment, enrolment), self.arrangement(assignment, enrolment)
        if own and own.excused and not earned.exempt:
            return Result.not_asked(EXCUSED)
        if assignment.optional and not earned.exempt:
            return earned.as_optional()
        return earned.with_override(self._overrides.get((assignment.id, enrolment.id)))

    def earned(self, assignment: Assignment, enrolment: Enrolment) -> Result:
        """What closing stores, so that a decision can be undone afterwards."""
        key, own = (assignment.id, enrolment.id), self.arrangement(assignment, enrolment)
        if assignment.for_chosen and not (own and own.chosen):
            return Result.not_asked(NOT_SET)
        if not assignment.has_opened:
            return Result.not_asked(NOT_OPEN)
        stored = self._fixed.get(key)
        if self.is_fixed(assignment, enrolment):
            # Someone who joined afterwards has nothing stored.
            return stored or Result.not_asked(NOT_SET)
        so_far = self._open[key]
        if stored and stored.accepted:
            so_far = replace(so_far, accepted=True)
        return with_lateness(so_far, self.due_at(assignment, enrolment))

    def late(self, assignment: Assignment, enrolment: Enrolment) -> Result | None:
        """What accepting their work since it closed would give, if that would change anything."""
        if not self.is_fixed(assignment, enrolment) or self.result(assignment, enrolment).exempt:
            return None
        fixed, now = (
            self.earned(assignment, enrolment),
            self._closed_now[assignment.id, enrolment.id],
        )
        if now.amount <= fixed.amount:
            return None
        late = with_lateness(replace(type_of(assignment).at_close(now), accepted=True), None)
        return None if (late.mark, late.note) == (fixed.mark, fixed.note) else late

    def rounds(self, assignment: Assignment, enrolment: Enrolment) -> Sequence[Round]:
        """As they are now, so with any that came late."""
        results = self._closed_now if assignment.fixed_at else self._open
        return results[assignment.id, enrolment.id].rounds

    @cached_property
    def _closed_now(self) -> Results:
        return _current_results([one for one in self.assignments if one.fixed_at], self.enrolments)

    def asked(self, assignment: Assignment) -> list[Enrolment]:
        """Those who are to do it, or were."""
        return [
            enrolment
            for enrolment in self.enrolments
            if not self.result(assignment, enrolment).exempt
        ]

    def totals(self, assignment: Assignment) -> tuple[int, int | None]:
        """How many have done it, and the mean of the marks so far."""
        results = [self.result(assignment, enrolment) for enrolment in self.enrolments]
        marks = [result.mark for result in results if result.mark is not None]
        return sum(one.done for one in results), average(marks) if marks else None
