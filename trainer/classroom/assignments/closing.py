"""Fixes marks when work closes or a pupil leaves. Call these in `writing()`, the class locked.

What is stored is what the server held at that moment, so no browser's clock has a say. Only a
teacher changes it afterwards: by voiding, accepting late work, merging or opening the work again.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import delete, insert, select

from trainer.classroom.assignments.marking import Result
from trainer.classroom.assignments.results import (
    Markbook,
    Results,
    assignments_of,
    closed_results,
    with_lateness,
)
from trainer.classroom.assignments.tables import (
    Arrangement,
    Assignment,
    Attempt,
    ClosedMark,
    Leaver,
)
from trainer.classroom.assignments.tasks import task_of
from trainer.classroom.marks.tables import has_teacher_marks, leave_behind, take_back
from trainer.classroom.tables import Classroom, Place
from trainer.core import clock
from trainer.core.site import db, writing

#: Another process may give a pupil longer, so none waits more than this to look again.
_LOOK_EVERY = timedelta(minutes=1)
_LOCK = {"key_share": True}


def settle(classroom: Classroom) -> None:
    """Call after setting, closing or opening work, giving a pupil longer, or (un)archiving."""
    work = assignments_of(classroom)
    shut = {one for one in work if one.closed or classroom.archived}
    places = db().scalars(select(Place).filter_by(class_id=classroom.id)).all()
    if closing := [one for one in work if one in shut and not one.fixed_at]:
        _store(_as_at_close(closing, places), closing)
    if opening := [one for one in work if one not in shut and one.fixed_at]:
        _open_again(opening, places)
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
                place = session.get_one(Place, leaver.place_id)
                leaver.results = _taken_away(assignments_of(classroom), place)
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
        ends = ends.join(Place, Place.id == Arrangement.place_id)
        ends = ends.where(Arrangement.still_open, Place.class_id == Assignment.class_id)
        found = db().execute(ends).all()
        for class_id in {class_id for class_id, end in found if end and end <= now}:
            with writing() as session:
                if classroom := session.get(Classroom, class_id, with_for_update=_LOCK):
                    classroom.revision += 1
                    _follow_extensions(classroom)
        self.next_look = min([now + _LOOK_EVERY, *(end for _, end in found if end and end > now)])


def arrangement_of(assignment_id: str, place: Place) -> Arrangement:
    """To be changed. A pupil with none is given one."""
    return db().merge(Arrangement(assignment_id=assignment_id, place_id=place.id))


def accept_late(assignment: Assignment, place: Place) -> None:
    if late := Markbook([assignment], [place]).late(assignment, place):
        _replace(assignment, place.id, late)


def follow_voiding(assignment: Assignment, attempt: Attempt) -> None:
    """The mark is fixed again from the same rounds, so this lets in no late work."""
    fixed = closed_results([assignment], [attempt.place_id]).get((assignment.id, attempt.place_id))
    if fixed and assignment.fixed_at:
        rounds = [
            one._replace(voided=attempt.voided) if one.drill_id == attempt.drill_id else one
            for one in fixed.rounds
        ]
        if rounds != fixed.rounds:
            _conclude(
                assignment, db().get_one(Place, attempt.place_id), replace(fixed, rounds=rounds)
            )


def follow_due_date(assignment: Assignment, place: Place) -> None:
    """After changing one pupil's date: a mark that is fixed may no longer be late."""
    book = Markbook([assignment], [place])
    if book.is_fixed(assignment, place) and not (fixed := book.earned(assignment, place)).exempt:
        due_at = book.due_at(assignment, place)
        _replace(assignment, place.id, with_lateness(fixed, due_at, assignment.fixed_at))


def combine(classroom: Classroom, kept: Place, other: Place) -> None:
    """For two places of one pupil: `kept` takes in the arrangements and closed marks of `other`."""
    for theirs in db().scalars(select(Arrangement).filter_by(place_id=other.id)).all():
        ours = arrangement_of(theirs.assignment_id, kept)
        for name in ("chosen", "excused", "due_at", "still_open"):
            both = filter(None, (getattr(ours, name), getattr(theirs, name)))
            setattr(ours, name, max(both, default=getattr(ours, name)))
    work = assignments_of(classroom)
    fixed = closed_results(work, [kept.id, other.id])
    for assignment in work:
        own, others = pair = [fixed.get((assignment.id, place.id)) for place in (kept, other)]
        if begun := [result for result in pair if result and (result.started or result.rounds)]:
            best = max(begun, key=lambda result: (result.mark or 0, bool(result.done_at)))
            rounds = sorted((r for one in begun for r in one.rounds), key=lambda r: r.started_at)
            if rounds != list(best.rounds):
                _conclude(assignment, kept, replace(best, rounds=rounds))
            else:
                _replace(assignment, kept.id, best)
        elif others and not own:
            _replace(assignment, kept.id, others)


def leave(classroom: Classroom, place: Place, why: str) -> None:
    """The class keeps a line in its gradebook, if they did any of its work."""
    results = _taken_away(assignments_of(classroom), place)
    db().execute(delete(ClosedMark).filter_by(place_id=place.id))
    begun = any(one.started or one.rounds for one in map(Result.from_json, results.values()))
    if begun or has_teacher_marks(place):
        known_as = {"name": place.name, "school_id": place.school_id}
        leaver = Leaver(
            class_id=classroom.id, place_id=place.id, why=why, results=results, **known_as
        )
        db().add(leaver)
        leave_behind(place, leaver)


def come_back(classroom: Classroom, place: Place) -> None:
    """Undoes `leave`, if they ever left this class."""
    for leaver in db().scalars(select(Leaver).filter_by(class_id=classroom.id, place_id=place.id)):
        for assignment in assignments_of(classroom):
            if stored := leaver.results.get(assignment.id):
                result = Result.from_json(stored)
                if assignment.fixed_at or result.accepted:
                    _replace(assignment, place.id, result)
        take_back(place, leaver)
        db().delete(leaver)


def _follow_extensions(classroom: Classroom) -> None:
    """Closed work stays open for a pupil who was given longer, and then their mark is fixed."""
    longer = Arrangement.still_open | (Arrangement.due_at > clock.now())
    found = select(Arrangement, Assignment, Place).select_from(Arrangement).join(Assignment)
    found = found.join(Place, Place.id == Arrangement.place_id).where(longer)
    here = found.where(Assignment.class_id == classroom.id, Place.class_id == classroom.id)
    for own, assignment, place in db().execute(here).all():
        running = bool(own.due_at and own.due_at > clock.now() and not classroom.archived)
        if own.still_open and assignment.fixed_at and not running:
            for result in _as_at_close([assignment], [place]).values():
                _replace(assignment, place.id, result)
        own.still_open = running and assignment.fixed_at is not None


def _as_at_close(assignments: Sequence[Assignment], places: Sequence[Place]) -> Results:
    """Leaves out work that a pupil was never asked to do."""
    book, found = Markbook(assignments, places), {}
    for assignment in assignments:
        for place in places:
            if (result := book.earned(assignment, place)).exempt:
                continue
            own = book.arrangement(assignment, place)
            as_it_is = assignment.fixed_at or assignment.closed_before_upgrade
            if not as_it_is or (own and own.still_open):
                result = _concluded(assignment, result, book.due_at(assignment, place), None)
            found[assignment.id, place.id] = result
    return found


def _taken_away(assignments: Sequence[Assignment], place: Place) -> dict[str, Any]:
    excusals = select(Arrangement.assignment_id).filter_by(place_id=place.id, excused=True)
    excused = set(db().scalars(excusals))
    return {
        assignment_id: result.to_json() | {"excused": assignment_id in excused}
        for (assignment_id, _), result in _as_at_close(assignments, [place]).items()
    }


def _open_again(assignments: Sequence[Assignment], places: Sequence[Place]) -> None:
    """What was done meanwhile now counts, and stays flagged as late."""
    book = Markbook(assignments, places)
    results = {
        (work.id, place.id): book.late(work, place) or book.earned(work, place)
        for work in assignments
        for place in places
    }
    for assignment in assignments:
        assignment.fixed_at, assignment.closed_before_upgrade = None, False
    _store({key: result for key, result in results.items() if result.accepted}, assignments)


def _concluded(
    assignment: Assignment, result: Result, due_at: datetime | None, now: datetime | None
) -> Result:
    judged = task_of(assignment).at_close(result)
    return with_lateness(replace(judged, accepted=result.accepted), due_at, now)


def _conclude(assignment: Assignment, place: Place, result: Result) -> None:
    """Fixes a mark again, from other rounds."""
    due_at = Markbook([assignment], [place]).due_at(assignment, place)
    _replace(assignment, place.id, _concluded(assignment, result, due_at, assignment.fixed_at))


def _store(results: Results, instead_of: Sequence[Assignment]) -> None:
    db().execute(delete(ClosedMark).where(ClosedMark.assignment_id.in_(a.id for a in instead_of)))
    rows = [
        {"assignment_id": assignment_id, "place_id": place_id, "result": result.to_json()}
        for (assignment_id, place_id), result in results.items()
    ]
    if rows:
        db().execute(insert(ClosedMark), rows)


def _replace(assignment: Assignment, place_id: str, result: Result) -> None:
    key = {"assignment_id": assignment.id, "place_id": place_id}
    db().merge(ClosedMark(**key, result=result.to_json(), at=clock.now()))
