"""Fixes marks when work closes or a pupil leaves. Call these in `writing()`, the class locked.

What is stored is what the server held at that moment, so no browser's clock has a say. Only a
teacher changes it afterwards: by voiding, accepting late work, merging or opening the work again.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import delete, insert, select

from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.gradebook.book import (
    Gradebook,
    Results,
    assignments_of,
    closed_results,
    with_lateness,
)
from trainer.classroom.tables.assignments import (
    Arrangement,
    Assignment,
    Attempt,
    ClosedMark,
    Leaver,
)
from trainer.classroom.tables.classes import Classroom, Enrolment
from trainer.classroom.tables.marks import has_teacher_marks, leave_behind, take_back
from trainer.core import clock
from trainer.core.site import db, writing
from trainer.marking.results import Result

#: Another process may give a pupil longer, so none waits more than this to look again.
_LOOK_EVERY = timedelta(minutes=1)
_LOCK = {"key_share": True}


def settle(classroom: Classroom) -> None:
    """Call after setting, closing or opening work, giving a pupil longer, or (un)archiving."""
    work = assignments_of(classroom)
    shut = {one for one in work if one.closed or classroom.archived}
    enrolments = db().scalars(select(Enrolment).filter_by(class_id=classroom.id)).all()
    if closing := [one for one in work if one in shut and not one.fixed_at]:
        _store(_as_at_close(closing, enrolments), closing)
    if opening := [one for one in work if one not in shut and one.fixed_at]:
        _open_again(opening, enrolments)
    now = clock.now()
    for assignment in closing:
        assignment.fixed_at = now
    _follow_extensions(classroom)


def settle_older_formats() -> None:
    """Once, after the upgrade that began to store marks. It takes plug-ins, so no migration can."""
    unfixed = select(Assignment.class_id).filter_by(closed_before_upgrade=True, fixed_at=None)
    unfilled = select(Leaver.class_id).filter_by(at=None)
    for class_id in db().scalars(unfixed.union(unfilled)).all():
        with writing() as session:
            classroom = session.get_one(Classroom, class_id, with_for_update=_LOCK)
            for leaver in session.scalars(select(Leaver).filter_by(class_id=class_id, at=None)):
                enrolment = session.get_one(Enrolment, leaver.enrolment_id)
                leaver.results = _taken_away(assignments_of(classroom), enrolment)
                leaver.at = clock.now()
            settle(classroom)


class ExtensionWatch:
    """Fixes a pupil's mark once their longer time is up, before a request can add to it."""

    next_look = datetime.min.replace(tzinfo=UTC)

    def look(self) -> None:
        """Outside `writing()`. It costs nothing until there may be something to do."""
        if (now := clock.now()) < self.next_look:
            return
        ends = select(Assignment.class_id, Arrangement.due_at).join(Arrangement)
        ends = ends.join(Enrolment, Enrolment.id == Arrangement.enrolment_id)
        ends = ends.where(Arrangement.still_open, Enrolment.class_id == Assignment.class_id)
        found = db().execute(ends).all()
        for class_id in {class_id for class_id, end in found if end and end <= now}:
            with writing() as session:
                if classroom := session.get(Classroom, class_id, with_for_update=_LOCK):
                    classroom.revision += 1
                    _follow_extensions(classroom)
        self.next_look = min([now + _LOOK_EVERY, *(end for _, end in found if end and end > now)])


def arrangement_of(assignment_id: str, enrolment: Enrolment) -> Arrangement:
    """To be changed. A pupil with none is given one."""
    return db().merge(Arrangement(assignment_id=assignment_id, enrolment_id=enrolment.id))


def accept_late(assignment: Assignment, enrolment: Enrolment) -> None:
    if late := Gradebook([assignment], [enrolment]).late(assignment, enrolment):
        _replace(assignment, enrolment.id, late)


def follow_voiding(assignment: Assignment, attempt: Attempt) -> None:
    """The mark is fixed again from the same rounds, so this lets in no late work."""
    fixed = closed_results([assignment], [attempt.enrolment_id]).get(
        (assignment.id, attempt.enrolment_id)
    )
    if fixed and assignment.fixed_at:
        rounds = [
            one._replace(voided=attempt.voided) if one.drill_id == attempt.drill_id else one
            for one in fixed.rounds
        ]
        if rounds != fixed.rounds:
            _conclude(
                assignment,
                db().get_one(Enrolment, attempt.enrolment_id),
                replace(fixed, rounds=rounds),
            )


def follow_due_date(assignment: Assignment, enrolment: Enrolment) -> None:
    """After changing one pupil's date: a mark that is fixed may no longer be late."""
    book = Gradebook([assignment], [enrolment])
    if (
        book.is_fixed(assignment, enrolment)
        and not (fixed := book.earned(assignment, enrolment)).exempt
    ):
        due_at = book.due_at(assignment, enrolment)
        _replace(assignment, enrolment.id, with_lateness(fixed, due_at, assignment.fixed_at))


def combine(classroom: Classroom, kept: Enrolment, other: Enrolment) -> None:
    """For two places of one pupil: `kept` takes in the arrangements and closed marks of `other`."""
    for theirs in db().scalars(select(Arrangement).filter_by(enrolment_id=other.id)).all():
        ours = arrangement_of(theirs.assignment_id, kept)
        for name in ("chosen", "excused", "due_at", "still_open"):
            both = filter(None, (getattr(ours, name), getattr(theirs, name)))
            setattr(ours, name, max(both, default=getattr(ours, name)))
    work = assignments_of(classroom)
    fixed = closed_results(work, [kept.id, other.id])
    for assignment in work:
        own, others = pair = [
            fixed.get((assignment.id, enrolment.id)) for enrolment in (kept, other)
        ]
        if begun := [result for result in pair if result and (result.started or result.rounds)]:
            best = max(begun, key=lambda result: (result.mark or 0, bool(result.done_at)))
            rounds = sorted((r for one in begun for r in one.rounds), key=lambda r: r.started_at)
            if rounds != list(best.rounds):
                _conclude(assignment, kept, replace(best, rounds=rounds))
            else:
                _replace(assignment, kept.id, best)
        elif others and not own:
            _replace(assignment, kept.id, others)


def leave(classroom: Classroom, enrolment: Enrolment, why: str) -> None:
    """The class keeps a line in its gradebook, if they did any of its work."""
    results = _taken_away(assignments_of(classroom), enrolment)
    db().execute(delete(ClosedMark).filter_by(enrolment_id=enrolment.id))
    begun = any(one.started or one.rounds for one in map(Result.from_json, results.values()))
    if begun or has_teacher_marks(enrolment):
        known_as = {"name": enrolment.name, "school_id": enrolment.school_id}
        leaver = Leaver(
            class_id=classroom.id, enrolment_id=enrolment.id, why=why, results=results, **known_as
        )
        db().add(leaver)
        leave_behind(enrolment, leaver)


def come_back(classroom: Classroom, enrolment: Enrolment) -> None:
    """Undoes `leave`, if they ever left this class."""
    for leaver in db().scalars(
        select(Leaver).filter_by(class_id=classroom.id, enrolment_id=enrolment.id)
    ):
        for assignment in assignments_of(classroom):
            if stored := leaver.results.get(assignment.id):
                result = Result.from_json(stored)
                if assignment.fixed_at or result.accepted:
                    _replace(assignment, enrolment.id, result)
        take_back(enrolment, leaver)
        db().delete(leaver)


def _follow_extensions(classroom: Classroom) -> None:
    """Closed work stays open for a pupil who was given longer, and then their mark is fixed."""
    longer = Arrangement.still_open | (Arrangement.due_at > clock.now())
    found = select(Arrangement, Assignment, Enrolment).select_from(Arrangement).join(Assignment)
    found = found.join(Enrolment, Enrolment.id == Arrangement.enrolment_id).where(longer)
    here = found.where(Assignment.class_id == classroom.id, Enrolment.class_id == classroom.id)
    for own, assignment, enrolment in db().execute(here).all():
        running = bool(own.due_at and own.due_at > clock.now() and not classroom.archived)
        if own.still_open and assignment.fixed_at and not running:
            for result in _as_at_close([assignment], [enrolment]).values():
                _replace(assignment, enrolment.id, result)
        own.still_open = running and assignment.fixed_at is not None


def _as_at_close(assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> Results:
    """Leaves out work that a pupil was never asked to do."""
    book, found = Gradebook(assignments, enrolments), {}
    for assignment in assignments:
        for enrolment in enrolments:
            if (result := book.earned(assignment, enrolment)).exempt:
                continue
            own = book.arrangement(assignment, enrolment)
            as_it_is = assignment.fixed_at or assignment.closed_before_upgrade
            if not as_it_is or (own and own.still_open):
                result = _concluded(assignment, result, book.due_at(assignment, enrolment), None)
            found[assignment.id, enrolment.id] = result
    return found


def _taken_away(assignments: Sequence[Assignment], enrolment: Enrolment) -> dict[str, Any]:
    excusals = select(Arrangement.assignment_id).filter_by(enrolment_id=enrolment.id, excused=True)
    excused = set(db().scalars(excusals))
    return {
        assignment_id: result.to_json() | {"excused": assignment_id in excused}
        for (assignment_id, _), result in _as_at_close(assignments, [enrolment]).items()
    }


def _open_again(assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> None:
    """What was done meanwhile now counts, and stays flagged as late."""
    book = Gradebook(assignments, enrolments)
    results = {
        (work.id, enrolment.id): book.late(work, enrolment) or book.earned(work, enrolment)
        for work in assignments
        for enrolment in enrolments
    }
    for assignment in assignments:
        assignment.fixed_at, assignment.closed_before_upgrade = None, False
    _store({key: result for key, result in results.items() if result.accepted}, assignments)


def _concluded(
    assignment: Assignment, result: Result, due_at: datetime | None, now: datetime | None
) -> Result:
    judged = type_of(assignment).at_close(result)
    return with_lateness(replace(judged, accepted=result.accepted), due_at, now)


def _conclude(assignment: Assignment, enrolment: Enrolment, result: Result) -> None:
    """Fixes a mark again, from other rounds."""
    due_at = Gradebook([assignment], [enrolment]).due_at(assignment, enrolment)
    _replace(assignment, enrolment.id, _concluded(assignment, result, due_at, assignment.fixed_at))


def _store(results: Results, instead_of: Sequence[Assignment]) -> None:
    db().execute(delete(ClosedMark).where(ClosedMark.assignment_id.in_(a.id for a in instead_of)))
    rows = [
        {"assignment_id": assignment_id, "enrolment_id": enrolment_id, "result": result.to_json()}
        for (assignment_id, enrolment_id), result in results.items()
    ]
    if rows:
        db().execute(insert(ClosedMark), rows)


def _replace(assignment: Assignment, enrolment_id: str, result: Result) -> None:
    key = {"assignment_id": assignment.id, "enrolment_id": enrolment_id}
    db().merge(ClosedMark(**key, result=result.to_json(), at=clock.now()))
