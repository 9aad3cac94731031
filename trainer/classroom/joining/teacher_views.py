"""The teacher's side of joining: the projector's screen, the connection, and who is waiting."""

from typing import Any

from flask import flash, render_template
from flask.typing import ResponseReturnValue
from wtforms import StringField

from trainer.classroom import enrolments
from trainer.classroom.access import this_teacher
from trainer.classroom.blueprints import (
    back_to,
    blueprint,
    class_pages,
    class_parts,
    locked_class,
    this_class,
)
from trainer.classroom.joining import codes, connection, join_requests
from trainer.classroom.refreshing import refreshed, signs_of_arrivals
from trainer.core.address import qr_code
from trainer.core.forms import Form, TickField
from trainer.core.site import writing

_PAGES = {"join": ".join_screen", "live": ".live", "settings": ".settings"}


class ButtonsForm(Form):
    """The buttons that stand on several of the teacher's pages."""

    source = StringField(name="from")
    new_code = TickField()
    open = TickField()
    #: Pairs, `request:enrolment`, so that only what the teacher saw is agreed to.
    admit = StringField()
    refuse = StringField()

    def back(self) -> ResponseReturnValue:
        return back_to(_PAGES.get(self.source.data or "", ".overview"))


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
    reach = connection.reach()
    signs = signs_of_arrivals(this_class()), reach.url, bool(reach.contact)
    return refreshed("join_screen", signs, _screen)


def _screen() -> dict[str, Any]:
    classroom, reach = this_class(), connection.reach()
    members = enrolments.members(classroom)
    url = connection.link_to("/join")
    return {
        "reach": reach,
        "url": url,
        "qr": qr_code(f"{url}/{classroom.code}", "QR code that opens this class’s join page"),
        "members": members,
        "waiting": join_requests.waiting(classroom, members),
    }


@class_pages.post("/joining")
def change_joining() -> ResponseReturnValue:
    form = ButtonsForm.posted()
    with writing():
        classroom = locked_class()
        if form.new_code.data:
            classroom.code = codes.new_code()
            flash("The code is changed. Pupils who have joined stay in the class.")
        else:
            classroom.joining_open = form.open.data
    return form.back()


@class_parts.get("/knocks")
def join_requests_part() -> ResponseReturnValue:
    def waiting() -> dict[str, Any]:
        return {"waiting": join_requests.waiting(this_class(), enrolments.members(this_class()))}

    return refreshed("join_requests", signs_of_arrivals(this_class()), waiting)


@class_pages.post("/knocks")
def answer_join_requests() -> ResponseReturnValue:
    form = ButtonsForm.posted()
    with writing():
        classroom = locked_class()
        members = {pupil.enrolment.id: pupil for pupil in enrolments.members(classroom)}
        for pair in (form.admit.data or "").split():
            request_id, _, enrolment_id = pair.partition(":")
            if request_id.isalnum() and enrolment_id in members:
                join_requests.admit(classroom, request_id, members[enrolment_id])
        if (request_id := form.refuse.data or "").isalnum():
            join_requests.turn_away(classroom, request_id)
    return form.back()
