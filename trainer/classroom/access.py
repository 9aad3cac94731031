"""What the player behind a request is to the classroom: a teacher, a pupil, or neither."""

from collections.abc import Sequence

from flask import g
from sqlalchemy import bindparam, select

from trainer.accounts.tables import Player
from trainer.accounts.visitor import current_player
from trainer.classroom.tables.classes import Classroom, Enrolment, PupilAccount, Teacher, Teaching
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db

_ENROLMENTS = (
    select(Enrolment, Classroom)
    .join(Classroom)
    .where(Enrolment.player_id == bindparam("player_id"), Enrolment.is_current())
    .where(Classroom.archived_at.is_(None))
    .order_by(Enrolment.joined_at)
)


def is_teacher(player: Player | None) -> bool:
    return bool(player and not player.is_guest and db().get(Teacher, player.id))


def was_pupil() -> bool:
    player = current_player()
    return bool(player and not player.is_guest and db().get(PupilAccount, player.id))


def this_teacher() -> Player:
    player = current_player()
    if not (player and is_teacher(player)):
        raise Refusal(403, "not_a_teacher", "Only a teacher can do that. Sign in as one first.")
    return player


def taught_classes() -> Sequence[Classroom]:
    taught = select(Classroom).join(Teaching).where(Teaching.player_id == this_teacher().id)
    return db().scalars(taught.order_by(Classroom.name, Classroom.created_at)).all()


def taught_class(class_id: str, *, lock: bool = False) -> Classroom:
    """With `lock`, inside `writing()`: other changes to the class wait for this one."""
    player = current_player()
    taught = select(Classroom).join(Teaching).where(Classroom.id == class_id)
    taught = taught.where(Teaching.player_id == (player.id if player else None))
    found = db().scalar(taught.with_for_update(of=Classroom, key_share=True) if lock else taught)
    if found is None:
        raise not_found("class")
    return found


def own_enrolments() -> Sequence[tuple[Enrolment, Classroom]]:
    """The player's enrolments, in classes that are not archived."""
    player = current_player()
    if player is None or player.is_guest:
        return ()
    if "enrolments" not in g:
        g.enrolments = db().execute(_ENROLMENTS, {"player_id": player.id}).all()
    enrolments: Sequence[tuple[Enrolment, Classroom]] = g.enrolments
    return enrolments
