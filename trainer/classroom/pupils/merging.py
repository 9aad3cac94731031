"""Making one pupil of two places in a class."""

from flask import flash, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import select, update
from wtforms import StringField

from trainer.accounts.deleting import forget_the_deleted
from trainer.accounts.tables import Player
from trainer.classroom.access import taught_class
from trainer.classroom.assignments import closing
from trainer.classroom.assignments.results import Markbook
from trainer.classroom.assignments.tables import Attempt, Leaver
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.marks.tables import TeacherMark
from trainer.classroom.pupils import places
from trainer.classroom.pupils.places import Member
from trainer.classroom.tables import Classroom, Place
from trainer.core.errors import Refusal
from trainer.core.forms import Form
from trainer.core.site import db, site, writing


class MergeForm(Form):
    #: The place that goes into the one in the address.
    other = StringField()


@class_pages.get("/pupils/<id:place_id>/merge")
def merge_form(place_id: str) -> str:
    pair = _pair(this_class(), place_id, MergeForm(request.args))
    book = Markbook.of_class(this_class(), pair)
    return render_template("classroom/merge.html", pair=pair, book=book)


@class_pages.post("/pupils/<id:place_id>/merge")
def merge_pupils(place_id: str) -> ResponseReturnValue:
    with writing():
        kept, other = _pair(locked_class(), place_id, MergeForm.posted())
        if not other.ours:
            message = f"The account of {other.label} is not yours to merge into another."
            raise Refusal(403, "not_your_account", message)
        _merge(kept.player, other.player)
    forget_the_deleted()
    flash(f"They are now one pupil, {kept.place.name}, with the work of both.")
    return back_to(".pupil", place_id=place_id)


def _pair(classroom: Classroom, place_id: str, form: MergeForm) -> tuple[Member, Member]:
    one = places.member(classroom, place_id)
    if not form.other.data or form.other.data == place_id:
        raise Refusal(422, "invalid", "Choose the other place that this pupil has.")
    return one, places.member(classroom, form.other.data)


def _merge(kept: Player, other: Player) -> None:
    """`other` is deleted, with its password and sign-ins, so nobody gains a way into `kept`."""
    for player in sorted((kept, other), key=lambda one: one.id):
        db().refresh(player, with_for_update={"key_share": True})
    held = select(Place).filter_by(player_id=other.id).order_by(Place.class_id)
    for place in db().scalars(held).all():
        classroom = taught_class(place.class_id, lock=True)
        if twin := db().scalar(select(Place).filter_by(class_id=classroom.id, player_id=kept.id)):
            _take_in(classroom, twin, place)
        else:
            place.player_id = kept.id
    for move_history in site().registry.merges:
        move_history(other.id, kept.id)
    db().flush()
    db().delete(other)


def _take_in(classroom: Classroom, kept: Place, other: Place) -> None:
    closing.combine(classroom, kept, other)
    for table in (Attempt, Leaver, TeacherMark):
        db().execute(update(table).filter_by(place_id=other.id).values(place_id=kept.id))
    kept.school_id, kept.email = kept.school_id or other.school_id, kept.email or other.email
    kept.seen_at = max(filter(None, (kept.seen_at, other.seen_at)), default=None)
    # Extra time given to either place was meant for the pupil.
    kept.target_ms = kept.target_ms and other.target_ms and max(kept.target_ms, other.target_ms)
