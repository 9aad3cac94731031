"""Asking the teacher to be let back in. Call the functions that change that inside `writing()`."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select

from trainer.classroom.joining.names import alike, likeness
from trainer.classroom.pupils.places import Member, require_ours
from trainer.classroom.tables import Classroom, Knock, Place
from trainer.core import clock
from trainer.core.errors import TryLater
from trainer.core.security import post_hash
from trainer.core.site import db

LASTS = timedelta(minutes=15)
_NUMBERS = range(10, 100)
_IN_USE = timedelta(minutes=5)


@dataclass(frozen=True)
class Waiting:
    knock: Knock
    #: Whom it might be.
    pupils: list[Member]
    #: Why the teacher should look at the pupil's screen first.
    doubt: str | None


def knock(classroom: Classroom, name: str, instead_of: str | None) -> Knock:
    db().refresh(classroom, with_for_update={"key_share": True})
    # A second click on the form must not look like a second browser.
    if made := find(knock_id := post_hash()[:32]):
        return made
    db().execute(delete(Knock).where((Knock.at <= clock.now() - LASTS) | (Knock.id == instead_of)))
    taken = set(db().scalars(select(Knock.number).filter_by(class_id=classroom.id)))
    free = [number for number in _NUMBERS if number not in taken]
    if not free:
        raise TryLater(429, "busy", "Too many people are waiting. Tell your teacher.", 30)
    made = Knock(id=knock_id, class_id=classroom.id, name=name, number=secrets.choice(free))
    db().add(made)
    db().flush()
    return made


def find(knock_id: str | None, *, lock: bool = False) -> Knock | None:
    fresh = select(Knock).where(Knock.id == knock_id, Knock.at > clock.now() - LASTS)
    return db().scalar(fresh.with_for_update() if lock else fresh)


def admitted_to(knock: Knock | None) -> Place | None:
    return db().get(Place, knock.place_id) if knock and knock.place_id else None


def waiting(classroom: Classroom, members: Sequence[Member]) -> list[Waiting]:
    asked = select(Knock).filter_by(class_id=classroom.id, place_id=None).order_by(Knock.at)
    found = [
        (one, alike(one.name, ((pupil.place.name, pupil) for pupil in members)))
        for one in db().scalars(asked.where(Knock.at > clock.now() - LASTS))
    ]
    claims = Counter(pupil.place.id for _, pupils in found for pupil in pupils)
    return [Waiting(one, pupils, _doubt(one, pupils, claims)) for one, pupils in found]


def _doubt(one: Knock, pupils: list[Member], claims: Counter[str]) -> str | None:
    if not pupils:
        return "Nobody in this class has that name."
    if not any(pupil.ours for pupil in pupils):
        return "That account is not yours to open. They need their own password."
    if len(pupils) > 1:
        return "More than one pupil has a name like that."
    place = pupils[0].place
    if claims[place.id] > 1:
        return "Two browsers are asking for this place."
    if place.seen_at and clock.now() - place.seen_at < _IN_USE:
        return "Another browser was using this place a moment ago."
    return None if likeness(one.name, place.name) == 1 else "The name is not quite the same."


def admit(classroom: Classroom, knock_id: str, pupil: Member) -> None:
    require_ours(pupil)
    if (one := find(knock_id)) and one.class_id == classroom.id:
        one.place_id = pupil.place.id


def turn_away(classroom: Classroom, knock_id: str) -> None:
    db().execute(delete(Knock).filter_by(class_id=classroom.id, id=knock_id))
