"""A pupil's class work: the list, and starting or resuming one piece."""

from flask import redirect, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from wtforms import HiddenField

from trainer.accounts.visitor import current_player, locked_player
from trainer.classroom.access import own_places
from trainer.classroom.assignments.results import Markbook
from trainer.classroom.assignments.tables import Assignment
from trainer.classroom.assignments.todo import Job, jobs
from trainer.classroom.blueprints import blueprint
from trainer.classroom.tables import Classroom, Place
from trainer.core.errors import Refusal, not_found
from trainer.core.forms import Form
from trainer.core.site import db, writing


class WhoForm(Form):
    #: The public id of the player whom the page asked about.
    sitting = HiddenField()


@blueprint.get("/class")
def class_work() -> ResponseReturnValue:
    if not own_places():
        return redirect("/join")
    return render_template("classroom/class_work.html", places=own_places(), jobs=jobs())


@blueprint.get("/api/pages/class-work")
def class_work_part() -> ResponseReturnValue:
    if not own_places():
        raise not_found("class")
    return {"html": render_template("classroom/parts/jobs.html", jobs=jobs())}


@blueprint.get("/class/work/<id:assignment_id>")
def job(assignment_id: str) -> ResponseReturnValue:
    """Only shows: a drill is started by the form on this page."""
    player = current_player()
    found, classroom = _own_job(assignment_id)
    if not (player and found.offered):
        return redirect("/class")
    if not (found.task.asks_who or found.task.has_rounds):
        return redirect(found.task.start(player, found.place, found.result))
    return render_template("classroom/job.html", job=found, code=classroom.code)


@blueprint.post("/class/work/<id:assignment_id>")
def start_job(assignment_id: str) -> ResponseReturnValue:
    with writing():
        player = locked_player()
        found, _ = _own_job(assignment_id)
        if not (player and found.offered):
            message = "This work is closed, or you have no attempts left. Ask your teacher."
            raise Refusal(409, "no_attempts", message)
        if found.task.asks_who and WhoForm.posted().sitting.data != player.public_id:
            raise Refusal(409, "who", "Say who you are first: open this from your class work.")
        return redirect(found.task.start(player, found.place, found.result), 303)


def _own_job(assignment_id: str) -> tuple[Job, Classroom]:
    player = current_player()
    own = (
        select(Assignment, Place, Classroom)
        .join(Classroom, Classroom.id == Assignment.class_id)
        .join(Place, Place.class_id == Classroom.id)
        .where(Assignment.id == assignment_id, ~Classroom.archived)
        .where(Place.player_id == (player.id if player else None))
    )
    if (row := db().execute(own).first()) is None:
        raise not_found("class work")
    assignment, place, classroom = row
    return Job(
        assignment, place, Markbook([assignment], [place]).result(assignment, place)
    ), classroom


@blueprint.app_template_global()
def job_of_drill(drill_id: str) -> Job | None:
    return next((j for j in jobs() if any(r.drill_id == drill_id for r in j.result.rounds)), None)


@blueprint.app_template_global()
def next_job() -> Job | None:
    return next((j for j in jobs() if j.to_do), None)
