"""Everyone's results for some assignments, in the same few queries however many there are."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Self

from sqlalchemy import select

from trainer.classroom.assignments.marking import Result, Round, average
from trainer.classroom.assignments.tables import Assignment, ClosedMark, Leaver
from trainer.classroom.assignments.tasks import TASKS, task_of
from trainer.classroom.pupils.places import Member
from trainer.classroom.tables import Classroom, Place
from trainer.core import clock
from trainer.core.site import db

#: By the ids of the assignment and the place.
Results = dict[tuple[str, str], Result]


def assignments_of(classroom: Classroom) -> Sequence[Assignment]:
    found = select(Assignment).filter_by(class_id=classroom.id).order_by(Assignment.number)
    return db().scalars(found).all()


def open_assignments(class_ids: Collection[str]) -> Sequence[Assignment]:
    found = select(Assignment).filter_by(fixed_at=None).where(Assignment.class_id.in_(class_ids))
    return db().scalars(found).all()


def leavers_of(classroom: Classroom) -> Sequence[Leaver]:
    found = select(Leaver).filter_by(class_id=classroom.id).order_by(Leaver.at, Leaver.name)
    return db().scalars(found).all()


def closed_results(assignments: Sequence[Assignment], place_ids: Sequence[str]) -> Results:
    rows = select(ClosedMark.assignment_id, ClosedMark.place_id, ClosedMark.result).where(
        ClosedMark.assignment_id.in_(assignment.id for assignment in assignments),
        ClosedMark.place_id.in_(place_ids),
    )
    found = db().execute(rows) if assignments else ()
    return {(work, place): Result.from_json(result) for work, place, result in found}


def _current_results(assignments: Sequence[Assignment], places: Sequence[Place]) -> Results:
    """From all that the pupils have done up to now."""
    found: Results = {}
    for name, task in TASKS.items():
        if its := [assignment for assignment in assignments if assignment.task == name]:
            for work, place, result in task.results(its, places):
                found[work.id, place.id] = with_lateness(work, result)
    return found


def with_lateness(assignment: Assignment, result: Result, now: datetime | None = None) -> Result:
    if result.accepted:
        return replace(result, lateness="Late")
    if assignment.due_at is None or (result.done_at or now or clock.now()) <= assignment.due_at:
        return result
    return replace(result, lateness="Late" if result.done_at else "Overdue")


class Markbook:
    """Open work is marked from what pupils have done. Closed work has the marks that were fixed."""

    def __init__(self, assignments: Sequence[Assignment], places: Sequence[Place]) -> None:
        self.assignments, self.places = assignments, places
        self._open = _current_results([one for one in assignments if not one.fixed_at], places)
        self._fixed = closed_results(assignments, [place.id for place in places])

    @classmethod
    def of_class(cls, classroom: Classroom, members: Sequence[Member]) -> Self:
        return cls(assignments_of(classroom), [pupil.place for pupil in members])

    def result(self, assignment: Assignment, place: Place) -> Result:
        key = assignment.id, place.id
        if assignment.fixed_at:
            # Someone who joined afterwards has nothing stored.
            return self._fixed.get(key) or Result(can_go_on=False)
        if key in self._fixed:
            return with_lateness(assignment, replace(self._open[key], accepted=True))
        return self._open[key]

    def late(self, assignment: Assignment, place: Place) -> Result | None:
        """What accepting their work since it closed would give, if that would change anything."""
        if not assignment.fixed_at:
            return None
        fixed, now = self.result(assignment, place), self._closed_now[assignment.id, place.id]
        if now.amount <= fixed.amount:
            return None
        late = with_lateness(assignment, replace(task_of(assignment).at_close(now), accepted=True))
        return None if (late.mark, late.note) == (fixed.mark, fixed.note) else late

    def rounds(self, assignment: Assignment, place: Place) -> Sequence[Round]:
        """As they are now, so with any that came late."""
        results = self._closed_now if assignment.fixed_at else self._open
        return results[assignment.id, place.id].rounds

    @cached_property
    def _closed_now(self) -> Results:
        return _current_results([one for one in self.assignments if one.fixed_at], self.places)

    def totals(self, assignment: Assignment) -> tuple[int, int | None]:
        """How many have done it, and the mean of the marks so far."""
        results = [self.result(assignment, place) for place in self.places]
        marks = [result.mark for result in results if result.mark is not None]
        return sum(bool(r.done_at) for r in results), average(marks) if marks else None
