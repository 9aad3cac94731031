"""Setting work, changing it, and voiding an attempt."""

from datetime import timedelta

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from trainer.classroom.assignments import forms
from trainer.classroom.assignments.lessons import LESSONS
from trainer.classroom.assignments.marking import COUNTS
from trainer.classroom.assignments.results import Markbook, assignments_of
from trainer.classroom.assignments.tables import DRILL, Assignment, Attempt
from trainer.classroom.assignments.tasks import GAMES, TASKS
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.pupils import places
from trainer.classroom.tables import Classroom
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db, site, writing
from trainer.drills.catalogue import grouped
from trainer.tutorial import loaded_sections

#: Work due later than this is not for the lesson in hand.
_HOMEWORK = timedelta(hours=3)


@class_pages.get("/work/new")
def work_form(problem: str | None = None) -> str:
    task = request.values.get("task", "")
    return render_template(
        "classroom/new_work.html",
        task=task if task in TASKS else DRILL,
        tasks=TASKS,
        groups=grouped(),
        sections=loaded_sections(),
        games=GAMES,
        counts=COUNTS,
        problem=problem,
    )


@class_pages.post("/work/new")
def set_work() -> ResponseReturnValue:
    try:
        assignment = forms.new_assignment()
        with writing():
            forms.add(locked_class(), [assignment])
    except Refusal as refusal:
        return work_form(refusal.message), refusal.status
    flash(f"“{assignment.title}” is set. Pupils find it on their home page.")
    _warn_about_due_date(assignment)
    return back_to(".overview")


@class_pages.post("/lessons/<id:name>")
def set_lesson(name: str) -> ResponseReturnValue:
    if (lesson := LESSONS.get(name)) is None:
        raise not_found("lesson")
    with writing():
        classroom = locked_class()
        if not any(a.lesson == name and not a.closed for a in assignments_of(classroom)):
            forms.add(classroom, lesson.assignments())
    flash(f"Lesson {lesson.title} is set. Pupils find it on their home page.")
    return back_to(".overview")


@class_pages.get("/work/<id:assignment_id>")
def work(assignment_id: str, problem: str | None = None) -> str:
    assignment, members = _assignment(this_class(), assignment_id), places.members(this_class())
    return render_template(
        "classroom/work.html",
        assignment=assignment,
        due=forms.due_fields(assignment),
        members=members,
        book=Markbook([assignment], [pupil.place for pupil in members]),
        counts=COUNTS,
        problem=problem,
    )


@class_pages.post("/work/<id:assignment_id>")
def change_work(assignment_id: str) -> ResponseReturnValue:
    try:
        with writing():
            assignment = _assignment(locked_class(), assignment_id)
            forms.read_terms(assignment)
            assignment.closed = "closed" in request.form
    except Refusal as refusal:
        return work(assignment_id, refusal.message), refusal.status
    flash("Saved.")
    _warn_about_due_date(assignment)
    return back_to(".work", assignment_id=assignment_id)


@class_pages.post("/work/close")
def close_work() -> ResponseReturnValue:
    """Ends a lesson. Homework that is not yet due stays."""
    with writing():
        for assignment in assignments_of(locked_class()):
            if not (assignment.due_at and assignment.due_at > clock.now()):
                assignment.closed = True
    flash("That work is closed. Its marks are kept.")
    return back_to(".overview")


@class_pages.post("/work/<id:assignment_id>/delete")
def delete_work(assignment_id: str) -> ResponseReturnValue:
    with writing() as session:
        assignment = _assignment(locked_class(), assignment_id)
        session.delete(assignment)
    flash(f"“{assignment.title}” is deleted.")
    return back_to(".overview")


@class_pages.post("/work/<id:assignment_id>/attempts/<id:drill_id>")
def void_attempt(assignment_id: str, drill_id: str) -> ResponseReturnValue:
    with writing() as session:
        assignment = _assignment(locked_class(), assignment_id)
        attempt = session.get(Attempt, drill_id)
        if attempt is None or attempt.assignment_id != assignment.id:
            raise not_found("attempt")
        attempt.voided = "void" in request.form
    void = "That attempt is void. It gives no mark, and the pupil gets the attempt back."
    flash(void if attempt.voided else "That attempt is restored.")
    return back_to(".work", assignment_id=assignment_id)


def _assignment(classroom: Classroom, assignment_id: str) -> Assignment:
    found = db().scalar(select(Assignment).filter_by(id=assignment_id, class_id=classroom.id))
    if found is None:
        raise not_found("assignment")
    return found


def _warn_about_due_date(assignment: Assignment) -> None:
    if assignment.due_at is None or assignment.closed:
        return
    if assignment.due_at < clock.now():
        flash("Its due date has passed, so anything done from now on is marked late.")
    elif assignment.due_at > clock.now() + _HOMEWORK and not site().settings.public_url:
        flash(
            "If this is homework, take care: pupils can do it only while this computer is "
            "switched on, with Hexspoke running, and only from the same network. "
            "For work at home, print a worksheet or ask for a server that stays on."
        )
