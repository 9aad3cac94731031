"""The teacher's side of joining: the projector's screen, the connection, and who is waiting."""

from typing import Any

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue

from trainer.classroom.access import this_teacher
from trainer.classroom.blueprints import (
    back_to,
    blueprint,
    class_pages,
    class_parts,
    locked_class,
    this_class,
)
from trainer.classroom.joining import codes, connection, knocks
from trainer.classroom.pupils import places
from trainer.core.address import qr_code
from trainer.core.site import writing

_PAGES = {"join": ".join_screen", "live": ".live", "settings": ".settings"}


@blueprint.get("/teach/connection")
def connection_help() -> str:
    this_teacher()
    return render_template("classroom/connection.html", reach=connection.reach())


@blueprint.get("/api/pages/connection")
def connection_part() -> ResponseReturnValue:
    this_teacher()
    return {"html": render_template("classroom/parts/connection.html", reach=connection.reach())}


@class_pages.get("/join")
def join_screen() -> str:
    return render_template("classroom/join_screen.html", **_screen())


@class_parts.get("/join")
def join_part() -> ResponseReturnValue:
    return {"html": render_template("classroom/parts/join_screen.html", **_screen())}


def _screen() -> dict[str, Any]:
    classroom, reach = this_class(), connection.reach()
    members = places.members(classroom)
    url = connection.link_to("/join")
    return {
        "reach": reach,
        "url": url,
        "qr": qr_code(f"{url}/{classroom.code}", "QR code that opens this class’s join page"),
        "members": members,
        "waiting": knocks.waiting(classroom, members),
    }


@class_pages.post("/joining")
def change_joining() -> ResponseReturnValue:
    with writing():
        classroom = locked_class()
        if "new_code" in request.form:
            classroom.code = codes.new_code()
            flash("The code is changed. Pupils who have joined stay in the class.")
        else:
            classroom.joining_open = "open" in request.form
    return _back()


@class_parts.get("/knocks")
def knocks_part() -> ResponseReturnValue:
    waiting = knocks.waiting(this_class(), places.members(this_class()))
    return {"html": render_template("classroom/parts/knocks.html", waiting=waiting)}


@class_pages.post("/knocks")
def answer_knocks() -> ResponseReturnValue:
    """`admit` lists pairs, `knock:place`, so that only what the teacher saw is agreed to."""
    with writing():
        classroom = locked_class()
        members = {pupil.place.id: pupil for pupil in places.members(classroom)}
        for pair in request.form.get("admit", "").split():
            knock_id, _, place_id = pair.partition(":")
            if knock_id.isalnum() and place_id in members:
                knocks.admit(classroom, knock_id, members[place_id])
        if (knock_id := request.form.get("refuse", "")).isalnum():
            knocks.turn_away(classroom, knock_id)
    return _back()


def _back() -> ResponseReturnValue:
    return back_to(_PAGES.get(request.form.get("from", ""), ".overview"))
