"""Sets work in a class. Call `set_work` inside `writing()`, with the class locked."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import func, inspect, select

from trainer.classroom.assignment_types import papers
from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.gradebook import closing
from trainer.classroom.tables.assignments import Arrangement, Assignment
from trainer.classroom.tables.classes import Classroom, Enrolment
from trainer.core import clock
from trainer.core.body import LONGEST_NAME
from trainer.core.errors import Refusal
from trainer.core.site import db

MOST_ASSIGNMENTS = 500
#: The columns that belong to one setting of an assignment, and not to what it asks.
_OF_ONE_SETTING = (
    *("id", "class_id", "number", "paper", "for_chosen", "set_at", "opens_at", "due_at"),
    *("closed", "fixed_at", "set_before_upgrade", "closed_before_upgrade"),
)


def set_work(
    classroom: Classroom,
    assignments: Sequence[Assignment],
    *,
    opens_at: datetime | None = None,
    due_at: datetime | None = None,
    only: Collection[str] | None = None,
) -> None:
    """Stores new assignments. `only` has enrolments' ids; without it, later joiners get it too.

    An assignment keeps a date that it has already. With no title or length, it gets the usual.
    """
    if classroom.archived:
        # It would close at once, and count as missed in marks that are said to be kept.
        raise Refusal(409, "archived", f"{classroom.name} is archived. Bring it back to set work.")
    so_far = select(func.count(), func.coalesce(func.max(Assignment.number), 0))
    count, last = db().execute(so_far.where(Assignment.class_id == classroom.id)).one()
    if count + len(assignments) > MOST_ASSIGNMENTS:
        message = f"A class can have at most {MOST_ASSIGNMENTS} assignments. Delete some old ones."
        raise Refusal(422, "too_many_assignments", message)
    here = db().scalars(select(Enrolment.id).filter_by(class_id=classroom.id))
    chosen = [enrolment_id for enrolment_id in here if enrolment_id in (only or ())]
    if only is not None and not chosen:
        raise Refusal(422, "invalid", f"Choose at least one pupil who is in {classroom.name}.")
    for number, work in enumerate(assignments, last + 1):
        work.class_id, work.number, work.for_chosen = classroom.id, number, only is not None
        work.opens_at, work.due_at = work.opens_at or opens_at, work.due_at or due_at
        if work.opens_at and work.opens_at <= clock.now():
            work.opens_at = None
        work.check_dates()
        work.paper = papers.new_secret()
        type_of(work).complete()
        work.title = work.title or type_of(work).usual_title()[:LONGEST_NAME]
    db().add_all(assignments)
    db().flush()
    db().add_all(
        Arrangement(assignment_id=work.id, enrolment_id=enrolment_id, chosen=True)
        for work in assignments
        for enrolment_id in chosen
    )
    closing.settle(classroom)


def copy_of(assignment: Assignment) -> Assignment:
    """The same work, to be set again. It gets new questions, and today's rules of marking."""
    kept = (name for name in inspect(Assignment).columns.keys() if name not in _OF_ONE_SETTING)  # noqa: SIM118
    return Assignment(**{name: getattr(assignment, name) for name in kept})
