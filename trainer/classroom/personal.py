"""The classroom's part in a player's menu, home page, download and deletion."""

from collections.abc import Callable, Iterator
from typing import Any

from flask import request
from sqlalchemy import Select, case, func, select

from trainer.accounts.visitor import current_player
from trainer.classroom.access import is_teacher, own_enrolments, was_pupil
from trainer.classroom.blueprints import class_pages
from trainer.classroom.gradebook import closing
from trainer.classroom.tables.assignments import (
    Arrangement,
    Assignment,
    Attempt,
    ClosedMark,
    Leaver,
)
from trainer.classroom.tables.classes import Classroom, Enrolment, PupilAccount, Teaching
from trainer.classroom.tables.marks import teacher_marks_of
from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.core.registry import Link, NextStep
from trainer.core.site import db

Export = Select[*tuple[Any, ...]]


def links() -> Iterator[Link]:
    if own_enrolments() or (was_pupil() and not request.path.startswith("/join")):
        yield Link(50, "classroom", "Class", "/class")
    elif request.blueprint == class_pages.name:
        yield Link(50, class_pages.name, "Teach", "/teach")
    elif request.path.startswith("/join"):
        yield Link(50, "classroom", "Join", "/join")
    else:
        yield Link(50, "classroom", "Teach", "/teach")


def next_steps() -> Iterator[NextStep]:
    if is_teacher(current_player()):
        detail = "Set work, see who needs help, and collect the marks."
        yield NextStep(5, "classroom", "Your classes", detail, "Teach", "/teach")
    elif not own_enrolments() and db().scalar(
        select(Classroom.id).filter_by(archived=False).limit(1)
    ):
        detail = "Type the code that your teacher shows, or sign in with your login card."
        yield NextStep(32, "classroom", "Here for a lesson?", detail, "Join your class", "/join")


def before_deletion(player_id: int) -> None:
    """Nobody may leave a class with no teacher, or take a class's marks away with them."""
    taught = select(Teaching.class_id).filter_by(player_id=player_id)
    # Otherwise two teachers of a class could each leave it to the other.
    classes = select(Classroom.id).where(Classroom.id.in_(taught)).order_by(Classroom.id)
    db().execute(classes.with_for_update(key_share=True))
    alone = select(Classroom.name).join(Teaching).where(Classroom.id.in_(taught))
    if name := db().scalar(alone.group_by(Classroom.id).having(func.count() == 1)):
        message = f"You are the only teacher of {name}. Delete or share that class first."
        raise Refusal(409, "only_teacher", message)
    account = db().get(PupilAccount, player_id)
    if account and account.made_by_class and own_enrolments():
        message = "This account holds your marks in a class. Ask your teacher to delete it."
        raise Refusal(409, "in_a_class", message)
    held = select(Classroom, Enrolment).join(Enrolment).where(Enrolment.player_id == player_id)
    locked = held.order_by(Classroom.id).with_for_update(of=Classroom, key_share=True)
    for classroom, enrolment in db().execute(locked).all():
        closing.leave(classroom, enrolment, "account deleted")
    db().flush()


def _enrolments(player_id: int) -> Export:
    about = (
        Enrolment.name,
        Enrolment.school_id,
        Enrolment.email,
        Enrolment.target_ms,
        Enrolment.added_at,
        Enrolment.seen_at,
    )
    held = select(Classroom.name.label("class"), *about).select_from(Enrolment).join(Classroom)
    return held.where(Enrolment.player_id == player_id).order_by(Enrolment.added_at)


def _attempts(player_id: int) -> Export:
    made = select(Attempt.drill_id, Assignment.title, Assignment.due_at, Attempt.voided)
    made = (
        made.select_from(Attempt)
        .join(Assignment)
        .join(Enrolment, Enrolment.id == Attempt.enrolment_id)
    )
    return made.where(Enrolment.player_id == player_id).order_by(Assignment.set_at)


def _closed_marks(player_id: int) -> Export:
    mark, note = ClosedMark.result["mark"].as_integer(), ClosedMark.result["note"].as_string()
    fixed = select(Assignment.title, mark.label("mark"), note.label("note"), ClosedMark.at)
    fixed = fixed.select_from(ClosedMark).join(Assignment)
    own = fixed.join(Enrolment, Enrolment.id == ClosedMark.enrolment_id).where(
        Enrolment.player_id == player_id
    )
    return own.order_by(Assignment.set_at, Assignment.number)


def _arrangements(player_id: int) -> Export:
    opened = Assignment.opens_at.is_(None) | (Assignment.opens_at <= clock.now())
    title = case((opened, Assignment.title)).label("title")
    made = select(title, Arrangement.chosen, Arrangement.excused, Arrangement.due_at)
    made = made.select_from(Arrangement).join(Assignment)
    own = made.join(Enrolment, Enrolment.id == Arrangement.enrolment_id).where(
        Enrolment.player_id == player_id
    )
    return own.order_by(Assignment.set_at, Assignment.number)


def _earlier_classes(player_id: int) -> Export:
    about = Leaver.name, Leaver.school_id, Leaver.why, Leaver.at, Leaver.results
    left = select(Classroom.name.label("class"), *about).select_from(Leaver).join(Classroom)
    own = left.join(Enrolment, Enrolment.id == Leaver.enrolment_id).where(
        Enrolment.player_id == player_id
    )
    return own.order_by(Leaver.at)


def _taught(player_id: int) -> Export:
    taught = select(Classroom.name, Classroom.created_at).join(Teaching)
    return taught.where(Teaching.player_id == player_id).order_by(Classroom.created_at)


EXPORTS: dict[str, Callable[[int], Export]] = {
    "places": _enrolments,
    "attempts": _attempts,
    "closed_marks": _closed_marks,
    "arrangements": _arrangements,
    "teacher_marks": teacher_marks_of,
    "earlier_classes": _earlier_classes,
    "teaching": _taught,
}
