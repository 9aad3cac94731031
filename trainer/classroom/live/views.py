"""The live view."""

from collections import Counter
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from trainer.classroom.assignments.results import Markbook, assignments_of
from trainer.classroom.assignments.tables import Assignment
from trainer.classroom.assignments.tasks import is_available
from trainer.classroom.assignments.todo import urgency
from trainer.classroom.blueprints import class_pages, class_parts, this_class
from trainer.classroom.joining import knocks
from trainer.classroom.live.activity import STATES, Activity, activities, causes, confusions
from trainer.classroom.pupils import places
from trainer.drills.catalogue import kinds
from trainer.practice.model import GLYPHS


@class_pages.get("/live")
def live() -> str:
    return render_template("classroom/live.html", **_now())


@class_parts.get("/live")
def live_part() -> ResponseReturnValue:
    return {"html": render_template("classroom/parts/live.html", **_now())}


def _now() -> dict[str, Any]:
    classroom, named = this_class(), request.args.get("names") != "hidden"
    members = places.members(classroom)
    found = activities(members)
    if not named:
        # Alphabetical order would give the names away.
        found.sort(key=lambda activity: activity.pupil.place.id)
    work = [a for a in assignments_of(classroom) if not a.closed and is_available(a)]
    book = Markbook(sorted(work, key=urgency), [pupil.place for pupil in members])

    def current_work(activity: Activity) -> Assignment | None:
        """What they are answering, since they may skip ahead; or else what comes next."""
        first = None
        for assignment in book.assignments:
            result = book.result(assignment, activity.pupil.place)
            if result.done_at:
                continue
            if any(one.drill_id == activity.occasion and not one.voided for one in result.rounds):
                return assignment
            first = first or assignment
        return first

    return {
        "named": named,
        "activities": sorted(found, key=lambda activity: STATES.index(activity.state)),
        "totals": Counter(activity.state for activity in found),
        "causes": causes(members),
        "confusions": confusions(members),
        "skills": {kind.skill: kind.title for kind in kinds().values()} | {GLYPHS: "Glyphs"},
        "book": book,
        "current_work": current_work,
        "waiting": knocks.waiting(classroom, members),
    }
