"""A pupil's class work: the list, and starting or resuming one piece."""

from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import ColumnElement, select
from wtforms import HiddenField

from trainer.accounts.visitor import current_player, locked_player
from trainer.classroom.access import is_teacher, own_places, taught_class
from trainer.classroom.assignments.marking import NOT_OPEN
from trainer.classroom.assignments.results import Markbook
from trainer.classroom.assignments.tables import Assignment, Attempt
from trainer.classroom.assignments.todo import Job, closed_jobs, jobs, signs_of_jobs
from trainer.classroom.blueprints import blueprint
from trainer.classroom.personal import was_pupil
from trainer.classroom.refreshing import refreshed
from trainer.classroom.tables import Classroom, Place
from trainer.core.errors import Refusal, not_found
from trainer.core.forms import Form
from trainer.core.pages import when
from trainer.core.site import db, writing
from trainer.drills.tables import Drill

#: The list that refreshes itself has only this much closed work.
LATEST_CLOSED = 10


class WhoForm(Form):
    #: The public id of the player whom the page asked about.
    sitting = HiddenField()


@blueprint.get("/class")
def class_work() -> ResponseReturnValue:
    if own_places():
        return render_template("classroom/class_work.html", places=own_places(), **_listed())
    player = current_player()
    if not (player and was_pupil()):
        return redirect("/join")
    held = select(Classroom.name).join(Place).where(Place.player_id == player.id)
    archived = db().scalar(held.order_by(Place.added_at.desc()))
    return render_template("classroom/no_class.html", archived=archived)


@blueprint.get("/api/pages/class-work")
def class_work_part() -> ResponseReturnValue:
    if not own_places():
        raise not_found("class")
    return refreshed("jobs", signs_of_jobs(), _listed)


def _listed() -> dict[str, Any]:
    if "all" in request.args:
        return {"jobs": jobs() + closed_jobs(None)}
    closed = closed_jobs(LATEST_CLOSED + 1)
    return {"jobs": jobs() + closed[:LATEST_CLOSED], "has_more": len(closed) > LATEST_CLOSED}


@blueprint.get("/class/work/<id:assignment_id>")
def job(assignment_id: str) -> ResponseReturnValue:
    """Only shows: a drill is started by the form on this page."""
    player = current_player()
    if player is None or player.is_guest:
        flash("Sign in, and you will go straight to your work.")
        return redirect(url_for("accounts.sign_in_form", next=request.path))
    if is_teacher(player) and (work := db().get(Assignment, assignment_id)):
        class_id = taught_class(work.class_id).id
        return redirect(url_for("class_pages.work", class_id=class_id, assignment_id=work.id))
    found = _assigned(assignment_id)
    if not found.offered:
        flash(f"You have nothing to do now for “{found.assignment.title}”.")
        return redirect("/class")
    if not found.task.earns_mark:
        return redirect(found.task.start(player, found.place, found.result))
    return render_template("classroom/job.html", job=found)


@blueprint.post("/class/work/<id:assignment_id>")
def start_job(assignment_id: str) -> ResponseReturnValue:
    with writing():
        player = locked_player()
        found = _assigned(assignment_id)
        if not (player and found.offered):
            message = "This work is closed, or you have no attempts left. Ask your teacher."
            raise Refusal(409, "no_attempts", message)
        if found.task.earns_mark and WhoForm.posted().sitting.data != player.public_id:
            raise Refusal(409, "who", "Say who you are first: open this from your class work.")
        return redirect(found.task.start(player, found.place, found.result), 303)


def _assigned(assignment_id: str) -> Job:
    found = _own_job(Assignment.id == assignment_id)
    if found and found.is_theirs:
        return found
    if found and found.result.exempt == NOT_OPEN and not found.assignment.fixed_at:
        opens = when(found.assignment.opened_at)
        raise Refusal(404, "not_open", f"This work is not open yet. Come back on {opens}.")
    message = (
        "This work is not set for the account that is signed in here, or has been deleted. "
        "If that account is not yours, sign out and follow the link again."
    )
    raise Refusal(404, "not_found", message)


def _own_job(which: ColumnElement[bool]) -> Job | None:
    if (player := current_player()) is None:
        return None
    own = select(Assignment, Place).join(Place, Place.class_id == Assignment.class_id)
    if (row := db().execute(own.where(which, Place.player_id == player.id)).first()) is None:
        return None
    assignment, place = row
    return Job.of(Markbook([assignment], [place]), assignment, place)


@blueprint.app_template_global()
def job_of_drill(drill_id: str) -> Job | None:
    return _own_job(Assignment.id.in_(select(Attempt.assignment_id).filter_by(drill_id=drill_id)))


@blueprint.app_template_global()
def job_practised_by(drill: Drill) -> Job | None:
    alike = (
        j for j in jobs() if (j.assignment.kind, j.assignment.bits) == (drill.kind, drill.bits)
    )
    return next((job for job in alike if job.to_do and job.practice), None)


@blueprint.app_template_global()
def job_of_section(slug: str) -> Job | None:
    return next((job for job in jobs() if job.to_do and slug in job.assignment.slugs), None)


@blueprint.app_template_global()
def next_job() -> Job | None:
    return next((j for j in jobs() if j.to_do), None)
