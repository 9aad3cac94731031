"""The work that the player behind a request has been set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from flask import g, url_for
from sqlalchemy import select

from trainer.classroom.access import own_places
from trainer.classroom.assignments.marking import EXCUSED, Result
from trainer.classroom.assignments.results import Markbook, open_assignments
from trainer.classroom.assignments.tables import Assignment
from trainer.classroom.assignments.task import Task
from trainer.classroom.assignments.tasks import task_of
from trainer.classroom.tables import Classroom, Place
from trainer.core import clock
from trainer.core.pages import plural, when
from trainer.core.registry import NextStep
from trainer.core.site import db


@dataclass(frozen=True)
class Job:
    assignment: Assignment
    place: Place
    result: Result
    #: What they have done since it closed.
    late: Result | None

    @classmethod
    def of(cls, book: Markbook, assignment: Assignment, place: Place) -> Self:
        return cls(assignment, place, book.result(assignment, place), book.late(assignment, place))

    @property
    def task(self) -> Task:
        return task_of(self.assignment)

    @property
    def offered(self) -> bool:
        open_ = not self.assignment.fixed_at and self.task.available
        return open_ and self.result.can_go_on

    @property
    def to_do(self) -> bool:
        return self.offered and not self.result.done_at

    @property
    def detail(self) -> str:
        due = f"Due {when(self.assignment.due_at)}." if self.assignment.due_at else ""
        return " ".join(filter(None, [self.task.description, self.task.advice(self.place), due]))

    @property
    def action(self) -> str:
        if self.result.unfinished or (self.result.started and not self.result.done_at):
            again = self.result.counted and not self.result.unfinished
            return "Another round" if again else "Carry on"
        return "Try again" if self.result.done_at else "Start"

    @property
    def url(self) -> str:
        return url_for("classroom.job", assignment_id=self.assignment.id)

    @property
    def result_url(self) -> str | None:
        """The summary of the round that counts or, failing that, of one finished late."""
        for result in filter(None, (self.result, self.late)):
            if result.counted and result.counted.finished_at:
                return url_for("drills.show", drill_id=result.counted.drill_id)
        return None

    @property
    def class_code(self) -> str:
        return db().get_one(Classroom, self.place.class_id).code


def jobs() -> list[Job]:
    """Open work: today's first, in the order set; then homework by its date; then what is left."""
    if "jobs" not in g:
        classes = [classroom.id for _, classroom in own_places()]
        g.jobs = _jobs_for(sorted(open_assignments(classes), key=urgency)) if classes else []
    found: list[Job] = g.jobs
    return found


def closed_jobs(most: int | None) -> list[Job]:
    """The latest to close first."""
    own = Assignment.class_id.in_(classroom.id for _, classroom in own_places())
    closed = select(Assignment).where(own, Assignment.fixed_at.is_not(None))
    latest = closed.order_by(Assignment.fixed_at.desc(), Assignment.number.desc()).limit(most)
    return _jobs_for(db().scalars(latest).all())


def _jobs_for(assignments: Sequence[Assignment]) -> list[Job]:
    places = {classroom.id: place for place, classroom in own_places()}
    book = Markbook(assignments, list(places.values()))
    found = (Job.of(book, one, places[one.class_id]) for one in assignments)
    return [job for job in found if job.result.exempt in ("", EXCUSED)]


def urgency(assignment: Assignment) -> tuple[float, ...]:
    today = clock.today()
    set_on = assignment.set_at.astimezone(clock.zone()).date()
    due_on = assignment.due_at and assignment.due_at.astimezone(clock.zone()).date()
    if today == (due_on or set_on):
        return 0, assignment.number
    if due_on:
        return 1, due_on.toordinal(), assignment.number
    return 2, -set_on.toordinal(), assignment.number


def next_steps() -> Iterator[NextStep]:
    waiting = [job for job in jobs() if job.to_do]
    if waiting:
        job = waiting[0]
        detail = f"From your teacher. {job.detail}"
        yield NextStep(1, "classroom", job.assignment.title, detail, job.action, job.url)
    if len(waiting) > 1:
        detail = f"{plural(len(waiting) - 1, 'more thing')} to do after that."
        yield NextStep(2, "classroom", "Your class work", detail, "See it all", "/class")
