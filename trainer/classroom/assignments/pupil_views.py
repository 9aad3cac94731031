"""A pupil's class work: the list, and starting or resuming one piece."""

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from trainer.accounts.visitor import current_player, locked_player
from trainer.classroom.access import own_places
from trainer.classroom.assignments.results import Markbook
from trainer.classroom.assignments.tables import CHECK, DRILL, Assignment, Attempt
from trainer.classroom.assignments.todo import Job, job_of, jobs
from trainer.classroom.blueprints import back_to, blueprint
from trainer.classroom.tables import Classroom, Place
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db, writing
from trainer.drills import running
from trainer.drills.catalogue import kind_named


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
    found, classroom = _own_job(assignment_id)
    if not found.offered:
        return redirect("/class")
    if destination := found.destination():
        return redirect(destination)
    return render_template("classroom/job.html", job=found, code=classroom.code)


@blueprint.post("/class/work/<id:assignment_id>")
def start_job(assignment_id: str) -> ResponseReturnValue:
    with writing() as session:
        player = locked_player()
        found, _ = _own_job(assignment_id)
        assignment = found.assignment
        if player is None or assignment.task not in (DRILL, CHECK):
            raise not_found("drill")
        if not found.offered:
            message = "This work is closed, or you have no attempts left. Ask your teacher."
            raise Refusal(409, "no_attempts", message)
        if found.is_check and request.form.get("sitting") != player.public_id:
            raise Refusal(409, "who", "Say who you are first: open the check from your class work.")
        if unfinished := found.result.unfinished:
            drill_id = unfinished.drill_id
        else:
            kind, mode = kind_named(assignment.kind), "check" if found.is_check else "practice"
            drill_id = running.start(player, kind, assignment.bits, mode, (), assignment.length).id
            place_id = found.place.id
            session.add(Attempt(drill_id=drill_id, assignment_id=assignment.id, place_id=place_id))
    return back_to("drills.show", drill_id=drill_id)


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
    return job_of(Markbook([assignment], [place]), assignment, place), classroom


@blueprint.app_template_global()
def job_of_drill(drill_id: str) -> Job | None:
    return next((j for j in jobs() if any(r.drill_id == drill_id for r in j.result.rounds)), None)


@blueprint.app_template_global()
def next_job() -> Job | None:
    return next((j for j in jobs() if j.to_do), None)
