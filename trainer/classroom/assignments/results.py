"""Everyone's results for some assignments, in the same few queries however many there are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from sqlalchemy import select

from trainer.classroom.assignments.marking import Result, average
from trainer.classroom.assignments.tables import Assignment
from trainer.classroom.assignments.tasks import TASKS
from trainer.classroom.pupils.places import Member
from trainer.classroom.tables import Classroom, Place
from trainer.core import clock
from trainer.core.site import db

#: By the ids of the assignment and the place.
Results = dict[tuple[str, str], Result]


def assignments_of(classroom: Classroom) -> Sequence[Assignment]:
    found = select(Assignment).filter_by(class_id=classroom.id).order_by(Assignment.number)
    return db().scalars(found).all()


def current_results(assignments: Sequence[Assignment], places: Sequence[Place]) -> Results:
    """From all that the pupils have done up to now."""
    found: Results = {}
    for name, task in TASKS.items():
        if its := [assignment for assignment in assignments if assignment.task == name]:
            for work, place, result in task.results(its, places):
                found[work.id, place.id] = _with_lateness(work, result)
    return found


def _with_lateness(assignment: Assignment, result: Result) -> Result:
    if assignment.due_at is None or (result.done_at or clock.now()) <= assignment.due_at:
        return result
    return replace(result, lateness="Late" if result.done_at else "Overdue")


class Markbook:
    def __init__(self, assignments: Sequence[Assignment], places: Sequence[Place]) -> None:
        self.assignments, self.places = assignments, places
        self._results = current_results(assignments, places)

    @classmethod
    def of_class(cls, classroom: Classroom, members: Sequence[Member]) -> Self:
        return cls(assignments_of(classroom), [pupil.place for pupil in members])

    def result(self, assignment: Assignment, place: Place) -> Result:
        return self._results[assignment.id, place.id]

    def totals(self, assignment: Assignment) -> tuple[int, int | None]:
        """How many have done it, and the mean of the marks so far."""
        results = [self.result(assignment, place) for place in self.places]
        marks = [result.mark for result in results if result.mark is not None]
        return sum(bool(r.done_at) for r in results), average(marks) if marks else None
