"""Fixes marks when work closes or a pupil leaves. Call these in `writing()`, the class locked.

What is stored is what the server held at that moment, so no browser's clock has a say. Only a
teacher changes it afterwards: by voiding, accepting late work, merging or opening the work again.
"""

from collections.abc import Sequence
from dataclasses import replace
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
from trainer.classroom.assignments.tables import Assignment, Attempt, ClosedMark, Leaver
from trainer.classroom.assignments.tasks import task_of
from trainer.classroom.tables import Classroom, Place
from trainer.core import clock
from trainer.core.site import db, writing


def settle(classroom: Classroom) -> None:
    """Call after closing, opening or setting work, or archiving the class or bringing it back."""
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


def settle_older_formats() -> None:
    """Once, after the upgrade that began to store marks. It takes plug-ins, so no migration can."""
    unfixed = select(Assignment.class_id).filter_by(closed_before_upgrade=True, fixed_at=None)
    unfilled = select(Leaver.class_id).filter_by(at=None)
    for class_id in db().scalars(unfixed.union(unfilled)).all():
        with writing() as session:
            classroom = session.get_one(Classroom, class_id, with_for_update={"key_share": True})
            for leaver in session.scalars(select(Leaver).filter_by(class_id=class_id, at=None)):
                place = session.get_one(Place, leaver.place_id)
                leaver.results = _taken_away(assignments_of(classroom), place)
                leaver.at = clock.now()
            settle(classroom)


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
            _replace(
                assignment, attempt.place_id, _concluded(assignment, replace(fixed, rounds=rounds))
            )


def combine(classroom: Classroom, kept: Place, other: Place) -> None:
    """For two places of one pupil: each closed mark of `kept` takes in what `other` had done."""
    work = assignments_of(classroom)
    fixed = closed_results(work, [kept.id, other.id])
    for assignment in work:
        both = (fixed.get((assignment.id, place.id)) for place in (kept, other))
        if begun := [result for result in both if result and (result.started or result.rounds)]:
            best = max(begun, key=lambda result: (result.mark or 0, bool(result.done_at)))
            rounds = sorted((r for one in begun for r in one.rounds), key=lambda r: r.started_at)
            if rounds != list(best.rounds):
                best = _concluded(assignment, replace(best, rounds=rounds))
            _replace(assignment, kept.id, best)


def leave(classroom: Classroom, place: Place, why: str) -> None:
    """The class keeps a line in its gradebook, if they did any of its work."""
    results = _taken_away(assignments_of(classroom), place)
    db().execute(delete(ClosedMark).filter_by(place_id=place.id))
    if any(result.started or result.rounds for result in map(Result.from_json, results.values())):
        known_as = {"name": place.name, "school_id": place.school_id}
        db().add(
            Leaver(class_id=classroom.id, place_id=place.id, why=why, results=results, **known_as)
        )


def come_back(classroom: Classroom, place: Place) -> None:
    """Undoes `leave`, if they ever left this class."""
    for leaver in db().scalars(select(Leaver).filter_by(class_id=classroom.id, place_id=place.id)):
        for assignment in assignments_of(classroom):
            result = leaver.result(assignment)
            if result and (assignment.fixed_at or result.accepted):
                _replace(assignment, place.id, result)
        db().delete(leaver)


def _as_at_close(assignments: Sequence[Assignment], places: Sequence[Place]) -> Results:
    book, found = Markbook(assignments, places), {}
    for assignment in assignments:
        as_it_is = assignment.fixed_at or assignment.closed_before_upgrade
        for place in places:
            result = book.result(assignment, place)
            found[assignment.id, place.id] = result if as_it_is else _concluded(assignment, result)
    return found


def _taken_away(assignments: Sequence[Assignment], place: Place) -> dict[str, Any]:
    results = _as_at_close(assignments, [place])
    return {assignment_id: result.to_json() for (assignment_id, _), result in results.items()}


def _open_again(assignments: Sequence[Assignment], places: Sequence[Place]) -> None:
    """What was done meanwhile now counts, and stays flagged as late."""
    book = Markbook(assignments, places)
    results = {
        (work.id, place.id): book.late(work, place) or book.result(work, place)
        for work in assignments
        for place in places
    }
    for assignment in assignments:
        assignment.fixed_at, assignment.closed_before_upgrade = None, False
    _store({key: result for key, result in results.items() if result.accepted}, assignments)


def _concluded(assignment: Assignment, result: Result) -> Result:
    judged = task_of(assignment).at_close(result)
    return with_lateness(assignment, replace(judged, accepted=result.accepted), assignment.fixed_at)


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
