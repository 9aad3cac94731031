"""Setting work, changing it, and voiding an attempt."""

from datetime import timedelta

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from trainer.classroom.assignments import closing, setting
from trainer.classroom.assignments.lessons import LESSONS
from trainer.classroom.assignments.results import Markbook, assignments_of, leavers_of
from trainer.classroom.assignments.tables import Assignment, Attempt
from trainer.classroom.assignments.task import Task, Terms, WorkForm
from trainer.classroom.assignments.tasks import TASKS, task_of
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.fields import ChoiceField, asked_to
from trainer.classroom.pupils import places
from trainer.classroom.tables import Classroom
from trainer.core import clock
from trainer.core.body import LONGEST_NAME
from trainer.core.errors import Refusal, not_found
from trainer.core.forms import Form, TickField
from trainer.core.site import db, site, writing

#: Work due later than this is not for the lesson in hand.
_HOMEWORK = timedelta(hours=3)


class TaskForm(Form):
    task = ChoiceField(choices={name: task.label for name, task in TASKS.items()})


class ClosedForm(Form):
    closed = TickField(
        "Closed: pupils are no longer offered it, and its marks are fixed",
        description="Opening it again lets marks change, and counts late work, flagged as late.",
    )


@class_pages.get("/work/new")
def work_form() -> str:
    task = _task_named(request.args.get("task"))
    return _show_form(task, task.Choices(data=task.suggested), task.Terms(data=task.suggested))


def _task_named(name: str | None) -> type[Task]:
    return TASKS.get(name or "") or next(iter(TASKS.values()))


def _show_form(task: type[Task], choices: WorkForm, terms: Terms, **more: str) -> str:
    return render_template(
        "classroom/new_work.html", task=task, tasks=TASKS, choices=choices, terms=terms, **more
    )


@class_pages.post("/work/new")
def set_work() -> ResponseReturnValue:
    named = TaskForm.posted()
    task = _task_named(named.task.data)
    assignment, choices, terms = (
        Assignment(task=task.name),
        task.Choices.posted(),
        task.Terms.posted(),
    )
    try:
        named.checked()
        choices.checked().store(assignment)
        assignment.title = task(assignment).usual_title()[:LONGEST_NAME]
        terms.checked().store(assignment)
        with writing():
            setting.set_work(locked_class(), [assignment])
    except Refusal as refusal:
        return _show_form(task, choices, terms, problem=refusal.message), refusal.status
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
            setting.set_work(classroom, lesson.assignments())
    flash(f"Lesson {lesson.title} is set. Pupils find it on their home page.")
    return back_to(".overview")


@class_pages.get("/work/<id:assignment_id>")
def work(assignment_id: str, terms: Terms | None = None, problem: str | None = None) -> str:
    assignment, members = _assignment(this_class(), assignment_id), places.members(this_class())
    return render_template(
        "classroom/work.html",
        assignment=assignment,
        terms=terms or task_of(assignment).Terms.of(assignment),
        closing=ClosedForm.posted() if terms else ClosedForm(obj=assignment),
        members=members,
        book=Markbook([assignment], [pupil.place for pupil in members]),
        problem=problem,
    )


@class_pages.post("/work/<id:assignment_id>")
def change_work(assignment_id: str) -> ResponseReturnValue:
    terms = task_of(_assignment(this_class(), assignment_id)).Terms.posted()
    try:
        with writing():
            assignment = _assignment(classroom := locked_class(), assignment_id)
            terms.checked().store(assignment)
            assignment.closed = ClosedForm.posted().closed.data
            closing.settle(classroom)
    except Refusal as refusal:
        return work(assignment_id, terms, refusal.message), refusal.status
    flash("Saved.")
    _warn_about_due_date(assignment)
    return back_to(".work", assignment_id=assignment_id)


@class_pages.post("/work/close")
def close_work() -> ResponseReturnValue:
    """Ends a lesson. Homework that is not yet due stays."""
    with writing():
        for assignment in assignments_of(classroom := locked_class()):
            if not (assignment.due_at and assignment.due_at > clock.now()):
                assignment.closed = True
        closing.settle(classroom)
    flash("That work is closed, and its marks are fixed.")
    return back_to(".overview")


@class_pages.post("/work/<id:assignment_id>/delete")
def delete_work(assignment_id: str) -> ResponseReturnValue:
    with writing() as session:
        assignment = _assignment(locked_class(), assignment_id)
        session.delete(assignment)
        for leaver in leavers_of(this_class()):
            leaver.results = {k: v for k, v in leaver.results.items() if k != assignment_id}
    flash(f"“{assignment.title}” is deleted.")
    return back_to(".overview")


@class_pages.post("/work/<id:assignment_id>/attempts/<id:drill_id>")
def void_attempt(assignment_id: str, drill_id: str) -> ResponseReturnValue:
    with writing() as session:
        assignment = _assignment(locked_class(), assignment_id)
        attempt = session.get(Attempt, drill_id)
        if attempt is None or attempt.assignment_id != assignment.id:
            raise not_found("attempt")
        attempt.voided = asked_to("void")
        closing.follow_voiding(assignment, attempt)
    again = "Open the work for them to" if assignment.fixed_at else "The pupil can"
    void = f"That attempt is void, and gives no mark. {again} try again."
    flash(void if attempt.voided else "That attempt is restored.")
    return back_to(".work", assignment_id=assignment_id)


@class_pages.post("/work/<id:assignment_id>/late/<id:place_id>")
def accept_late(assignment_id: str, place_id: str) -> ResponseReturnValue:
    with writing():
        assignment = _assignment(classroom := locked_class(), assignment_id)
        pupil = places.member(classroom, place_id)
        closing.accept_late(assignment, pupil.place)
    flash(f"All that {pupil.label} has done now counts.")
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
