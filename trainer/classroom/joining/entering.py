"""Signs a browser into a class: to a new place, or back to its own."""

from dataclasses import dataclass

from flask import session
from sqlalchemy import select

from trainer.accounts import passwords, visitor
from trainer.accounts.tables import Player
from trainer.classroom.access import is_teacher
from trainer.classroom.joining import knocks
from trainer.classroom.joining.names import MOST_ALIKE, alike, likeness
from trainer.classroom.pupils import places
from trainer.classroom.pupils.accounts import naming, new_password
from trainer.classroom.tables import Classroom, Place, PupilAccount
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db, writing
from trainer.rosters import Pupil


@dataclass(frozen=True)
class Browser:
    """What the pupil says about the browser that they are using."""

    #: The guest who has been playing in it is them.
    keep_history: bool
    #: It is their own, so it stays signed in when closed.
    stay: bool


class NameInUse(Exception):
    """The class has a name like it, so this may be someone coming back."""


def take_new_place(class_id: str, name: str, browser: Browser, *, certainly_new: bool) -> None:
    password, password_hash = new_password()
    with naming():
        classroom = _locked(class_id)
        player = visitor.locked_player()
        if player and db().scalar(select(Place).filter_by(class_id=class_id, player_id=player.id)):
            return
        if is_teacher(player):
            raise Refusal(403, "teacher", "A teacher’s account cannot join a class as a pupil.")
        if not certainly_new and _namesakes(classroom, name):
            raise NameInUse
        if not classroom.joining_open:
            message = "This class is closed to new pupils. Ask your teacher to open it."
            raise Refusal(403, "closed", message)
        if player and not player.is_guest:
            _refuse_anothers_account(player, name)
            places.add(classroom, [Pupil(name)], [player])
            return
        player = player if player and browser.keep_history else Player()
        places.add(classroom, [Pupil(name)], [player])
        player.password_hash = password_hash
        visitor.sign_in(player, stay=browser.stay)
    session["new_password"] = password


def return_with_password(classroom: Classroom, name: str, typed: str, browser: Browser) -> None:
    """The password says which of two pupils with one name this is."""
    refusal = Refusal(403, "wrong_password", "That password does not go with that name.")
    for login in _namesakes(classroom, name)[: 2 * MOST_ALIKE]:
        try:
            player = passwords.authenticate(login or "", typed)
        except Refusal as failure:
            refusal = failure if failure.status == 429 else refusal
        else:
            with writing():
                _come_back(player, browser)
            return
    raise refusal


def return_with_consent(knock_id: str | None, browser: Browser) -> None:
    password, password_hash = new_password()
    with writing():
        knock = knocks.find(knock_id)
        place = db().get(Place, knock.place_id) if knock and knock.place_id else None
        if place is None:
            message = "Your teacher has not let you in, or it was too long ago. Ask again."
            raise Refusal(403, "not_admitted", message)
        db().delete(knock)
        player = db().get_one(Player, place.player_id)
        _come_back(player, browser)
        if player.password_hash is None:
            player.password_hash, session["new_password"] = password_hash, password
        place.seen_at = clock.now()


def _refuse_anothers_account(player: Player, name: str) -> None:
    """The last class may have left this browser signed in. A class's account has a real name."""
    account = db().get(PupilAccount, player.id)
    if account and account.made_by_class and not likeness(name, player.name):
        message = (
            f"If you are {player.name}, join with that name. "
            "If not, choose “I am someone else” first."
        )
        raise Refusal(409, "someone_else", message)


def _come_back(player: Player, browser: Browser) -> None:
    visitor.sign_in(player, stay=browser.stay, bring_history=browser.keep_history)


def _namesakes(classroom: Classroom, name: str) -> list[str | None]:
    """The logins of the pupils whom `name` might mean."""
    named = select(Place.name, Player.login).join(Player).where(Place.class_id == classroom.id)
    return alike(name, db().execute(named.order_by(Place.player_id)).all())


def _locked(class_id: str) -> Classroom:
    classroom = db().get(Classroom, class_id, with_for_update={"key_share": True})
    if classroom is None:
        raise not_found("class")
    return classroom
