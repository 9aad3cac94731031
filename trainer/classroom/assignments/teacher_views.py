"""Setting work, changing it, making exceptions for a pupil, and voiding an attempt."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from flask import flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import ValidationError

from trainer.classroom import enrolments
from trainer.classroom.assignment_types.base import AssignmentForm, AssignmentType, Terms
from trainer.classroom.assignment_types.catalogue import TYPES, type_of
from trainer.classroom.assignments import setting
from trainer.classroom.assignments.audience import Audience, Dates, Share, pupil_choices
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.fields import ChoiceField, TicksField, asked_to
from trainer.classroom.gradebook import closing
from trainer.classroom.gradebook.book import Gradebook, assignments_of, leavers_of
from trainer.classroom.joining import connection
from trainer.classroom.tables.assignments import Arrangement, Assignment, Attempt
from trainer.classroom.tables.classes import Classroom
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.forms import Form, TickField
from trainer.core.site import db, site, writing

#: Work due later than this is not for the lesson in hand.
_HOMEWORK = timedelta(hours=3)


class TypeForm(Form):
    type_name = ChoiceField(
        name="task",
        choices={name: assignment_type.label for name, assignment_type in TYPES.items()},
    )


class ClosedForm(Form):
    closed = TickField(
        "Closed: pupils are no longer offered it, and its marks are fixed",
        description="Opening it again lets marks change, and counts late work, flagged as late.",
    )


class ArrangeForm(Dates):
    pupil = TicksField("Pupils", choices=pupil_choices)
    change = ChoiceField(
        choices={
            "longer": "Give them until then",
            "excuse": "Excuse them",
            "usual": "Treat them like the rest",
        }
    )

    def validate_pupil(self, pupil: TicksField) -> None:
        if not pupil.data:
            raise ValidationError("Tick at least one pupil.")

    def store_in(self, own: Arrangement, assignment: Assignment) -> None:
        longer = self.change.data == "longer"
        if longer and not (
            self.due_at and self.due_at > (assignment.due_at or assignment.opened_at)
        ):
            since = "was due" if assignment.due_at else "opened"
            raise Refusal(422, "invalid", f"Give a date that is later than when the work {since}.")
        own.excused, own.due_at = self.change.data == "excuse", self.due_at if longer else None
        own.chosen = assignment.for_chosen and (own.chosen or not own.excused)


@class_pages.get("/work/new")
def work_form() -> str:
    assignment_type = _type_named(request.args.get("task"))
    choices, terms = (
        assignment_type.Choices(data=assignment_type.suggested),
        assignment_type.Terms(data=assignment_type.suggested),
    )
    return _show_form(assignment_type, choices, terms, Audience())


def _type_named(name: str | None) -> type[AssignmentType]:
    return TYPES.get(name or "") or next(iter(TYPES.values()))


def _show_form(
    assignment_type: type[AssignmentType],
    choices: AssignmentForm,
    terms: Terms,
    audience: Audience,
    problem: str = "",
) -> str:
    forms = {"choices": choices, "terms": terms, "audience": audience}
    return render_template(
        "classroom/new_work.html", assignment_type=assignment_type, problem=problem, **forms
    )


@class_pages.post("/work/new")
def set_work() -> ResponseReturnValue:
    named = TypeForm.posted()
    assignment_type = _type_named(named.type_name.data)
    choices, terms, audience = (
        assignment_type.Choices.posted(),
        assignment_type.Terms.posted(),
        Audience.posted(),
    )
    made = []
    try:
        for form in (named, choices, terms):
            form.checked()
        with writing():
            for classroom, opens_at, due_at, only in (shares := audience.locked()):
                made.append(work := Assignment(type_name=assignment_type.name))
                choices.store(work)
                terms.store(work)
                setting.set_work(classroom, [work], opens_at=opens_at, due_at=due_at, only=only)
    except Refusal as refusal:
        return _show_form(
            assignment_type, choices, terms, audience, refusal.message
        ), refusal.status
    announce(f"“{made[0].title}” is", shares, made)
    return back_to(".overview")


def announce(subject: str, shares: Sequence[Share], made: Sequence[Assignment]) -> None:
    """Tells the teacher what they have set. `subject` ends with its verb: `Lesson 1 is`."""
    classes = f" for {', '.join(share.classroom.name for share in shares)}" * (len(shares) > 1)
    later = any(share.opens_at and share.opens_at > clock.now() for share in shares)
    once = " once it opens" if later else ""
    flash(f"{subject} set{classes}. Pupils find it on their home page{once}.")
    warnings = dict.fromkeys(each for one in made for each in _warnings(one))
    # They travel in a cookie. Each assignment's own page has its own.
    for warning in list(warnings)[:3]:
        flash(warning)


@class_pages.get("/work/<id:assignment_id>")
def work(assignment_id: str, **posted: object) -> str:
    """A form that was refused comes back in `posted`, with its problem."""
    assignment, members = _assignment(this_class(), assignment_id), enrolments.members(this_class())
    forms = {
        "terms": type_of(assignment).Terms(obj=assignment),
        "dates": Dates.of(assignment),
        "closing": ClosedForm(obj=assignment),
        "arrange": ArrangeForm(),
    }
    return render_template(
        "classroom/work.html",
        assignment=assignment,
        members=members,
        book=Gradebook([assignment], [pupil.enrolment for pupil in members]),
        link=connection.link_to(url_for("classroom.show_assigned", assignment_id=assignment.id)),
        **forms | posted,
    )


@class_pages.post("/work/<id:assignment_id>")
def change_work(assignment_id: str) -> ResponseReturnValue:
    terms = type_of(_assignment(this_class(), assignment_id)).Terms.posted()
    dates, closed = Dates.posted(), ClosedForm.posted()
    try:
        with writing():
            assignment = _assignment(classroom := locked_class(), assignment_id)
            terms.checked().store(assignment)
            dates.checked().store(assignment)
            assignment.closed = closed.closed.data
            closing.settle(classroom)
    except Refusal as refusal:
        posted = {"terms": terms, "dates": dates, "closing": closed}
        return work(assignment_id, problem=refusal.message, **posted), refusal.status
    flash("Saved.")
    for warning in _warnings_of_date(assignment):
        flash(warning)
    return back_to(".work", assignment_id=assignment_id)


@class_pages.post("/work/<id:assignment_id>/pupils")
def arrange_work(assignment_id: str) -> ResponseReturnValue:
    form = ArrangeForm.posted()
    try:
        with writing():
            assignment = _assignment(classroom := locked_class(), assignment_id)
            ticked = form.checked().pupil.data or ()
            pupils = [one for one in enrolments.members(classroom) if one.enrolment.id in ticked]
            for pupil in pupils:
                form.store_in(closing.arrangement_of(assignment.id, pupil.enrolment), assignment)
            closing.settle(classroom)
            for pupil in pupils:
                closing.follow_due_date(assignment, pupil.enrolment)
    except Refusal as refusal:
        return work(assignment_id, arrange=form, arrange_problem=refusal.message), refusal.status
    flash(f"Saved for {', '.join(pupil.label for pupil in pupils)}.")
    return back_to(".work", assignment_id=assignment_id)


@class_pages.post("/work/close")
def close_work() -> ResponseReturnValue:
    """Ends a lesson. Homework that is not yet due stays, and so does work that opens later."""
    with writing():
        for assignment in assignments_of(classroom := locked_class()):
            is_ahead = assignment.due_at and assignment.due_at > clock.now()
            if assignment.has_opened and not is_ahead:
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


@class_pages.post("/work/<id:assignment_id>/late/<id:enrolment_id>")
def accept_late(assignment_id: str, enrolment_id: str) -> ResponseReturnValue:
    with writing():
        assignment = _assignment(classroom := locked_class(), assignment_id)
        pupil = enrolments.member(classroom, enrolment_id)
        closing.accept_late(assignment, pupil.enrolment)
    flash(f"All that {pupil.label} has done now counts.")
    return back_to(".work", assignment_id=assignment_id)


def _assignment(classroom: Classroom, assignment_id: str) -> Assignment:
    found = db().scalar(select(Assignment).filter_by(id=assignment_id, class_id=classroom.id))
    if found is None:
        raise not_found("assignment")
    return found


def _warnings(assignment: Assignment) -> Iterator[str]:
    yield from type_of(assignment).warnings()
    yield from _warnings_of_date(assignment)


def _warnings_of_date(assignment: Assignment) -> Iterator[str]:
    if assignment.due_at is None or assignment.closed:
        return
    starts = max(clock.now(), assignment.opened_at)
    if assignment.due_at < clock.now():
        yield "Its due date has passed, so anything done from now on is marked late."
    elif assignment.due_at > starts + _HOMEWORK and not site().settings.public_url:
        yield (
            "If this is homework, take care: pupils can do it only while this computer is "
            "switched on, with Hexspoke running, and only from the same network. "
            "For work at home, print a worksheet or ask for a server that stays on."
        )
