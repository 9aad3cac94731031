"""Starts drills, and takes their answers. Call the functions that change one inside `writing()`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import bindparam, select

from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db
from trainer.drills.catalogue import kind_named
from trainer.drills.guard import BrokenKind
from trainer.drills.tables import Drill
from trainer.learning import readings
from trainer.learning.preferences import preferences
from trainer.learning.tables import Reading
from trainer.practice import dealing
from trainer.practice.answers import NotANumber
from trainer.practice.chooser import Chooser
from trainer.practice.kind import Kind
from trainer.practice.model import VALUES, Skill

LONGEST = 200
#: Enough to ride out a slow network, and few enough that a miss returns soon.
IN_HAND = 5
SPRINT = timedelta(seconds=60)
_SPRINT_GRACE = timedelta(seconds=2)
_LONGEST_SPRINT = 600
_rng = Random()
_OWN_DRILL = select(Drill).filter_by(id=bindparam("id"), player_id=bindparam("player_id"))


def own_drill(drill_id: str, player: Player | None) -> Drill:
    drill = db().scalar(_OWN_DRILL, {"id": drill_id, "player_id": player and player.id})
    if drill is None:
        raise not_found("drill")
    return drill


def usual_length(kind: Kind, bits: int, mode: str) -> int:
    """A couple of minutes' worth. A check has a whole number of rounds of the parts."""
    effort = kind.effort(bits)
    if mode == "check":
        wanted = 32 if effort < 2 else 16 if effort < 8 else 8
        # Four items of four digits make a round of the sixteen.
        a_round = 4 if bits == 16 and kind.parts == VALUES else len(kind.parts)
        return min(LONGEST, max(1, round(wanted / a_round)) * a_round)
    return 20 if effort < 5 else 10


def start(
    player: Player,
    kind: Kind,
    bits: int,
    mode: str = "practice",
    focus: Sequence[str] = (),
    length: int | None = None,
) -> Drill:
    now = clock.local_now()
    length = _LONGEST_SPRINT if mode == "sprint" else length or usual_length(kind, bits, mode)
    drill = Drill(
        player_id=player.id,
        kind=kind.name,
        bits=bits,
        mode=mode,
        focus=list(focus),
        length=length,
        hand=[],
        answered=0,
        started_at=now,
        utc_offset=clock.offset_minutes(now),
    )
    if mode == "check":
        items = dealing.mixed(dealing.balanced_items(kind, bits, length), len(kind.parts), _rng)
        drill.hand = [[number, item, None] for number, item in enumerate(items, 1)]
    else:
        skill = readings.skills(db(), player.id)[kind.skill]
        _fill_hand(drill, player, skill, _just_answered(drill))
    db().add(drill)
    db().flush()
    return drill


def question_id(drill: Drill, number: int) -> str:
    return f"{drill.id}-{number}"


def question_number(drill: Drill, question_id: str) -> int:
    found = re.fullmatch(f"{re.escape(drill.id)}-([0-9]{{1,6}})", question_id)
    if not found:
        raise _unknown_question()
    return int(found[1])


def answer(
    drill: Drill, player: Player, number: int, typed: str, ms: int | None, moment: datetime
) -> tuple[Reading, Skill]:
    """The reading stored for question `number`: this answer's, unless there already is one."""
    kind = kind_named(drill.kind)
    item = next((item for held, item, _ in drill.hand if held == number), None)
    if item is None:
        return _earlier_answer(drill, number), readings.skills(db(), player.id)[kind.skill]
    question = kind.ask(item, drill.bits, False)
    try:
        given = question.notation.read(typed)
    except NotANumber as error:
        raise Refusal(422, "not_a_number", str(error)) from None
    reading = Reading(
        player_id=player.id,
        source=drill.mode,
        occasion=drill.id,
        number=number,
        kind=kind.name,
        bits=drill.bits,
        item=item,
        expected=question.notation.write(question.answer),
        given=question.notation.write(given),
        correct=given == question.answer,
        skill=kind.skill,
        parts=kind.judge(item, drill.bits, given),
        **readings.timing(moment, ms, kind.effort(drill.bits)),
    )
    skill = readings.record(db(), reading)
    drill.hand = [held for held in drill.hand if held[0] != number]
    drill.answered += 1
    drill.spent_ms += reading.ms or 0
    late = drill.mode == "sprint" and (
        moment - drill.started_at > SPRINT + _SPRINT_GRACE
        or timedelta(milliseconds=drill.spent_ms) > SPRINT
    )
    drill.correct += reading.correct and not late
    if not (late or drill.finished or drill.mode == "check"):
        # A kind that fails must not cost the answer. The drill goes on with what it has in hand.
        with suppress(BrokenKind):
            _fill_hand(drill, player, skill, [item])
    if late or not drill.hand:
        finish(drill)
    return reading, skill


def finish(drill: Drill) -> None:
    drill.finished_at = drill.finished_at or clock.now()


def answers_of(drill: Drill) -> Sequence[Reading]:
    found = select(Reading).where(Reading.occasion == drill.id).order_by(Reading.number)
    return db().scalars(found).all()


def _earlier_answer(drill: Drill, number: int) -> Reading:
    reading = db().scalar(select(Reading).filter_by(occasion=drill.id, number=number))
    if reading is None:
        raise _unknown_question()
    return reading


def _unknown_question() -> Refusal:
    return Refusal(422, "unknown_question", "This drill has not asked that question.")


def _just_answered(drill: Drill) -> Sequence[str]:
    """So that a drill does not open with the item that ended the one before."""
    today = select(Reading.item).filter_by(player_id=drill.player_id, day=clock.today())
    return db().scalars(today.order_by(Reading.id.desc()).limit(dealing.APART)).all()[::-1]


def _fill_hand(drill: Drill, player: Player, skill: Skill, answered: Sequence[str]) -> None:
    kind, hand = kind_named(drill.kind), list(drill.hand)
    if drill.mode == "sprint":
        # Sprints are compared with each other, so they must not get harder as you improve.
        skill = Skill()
    focus = kind.parts if drill.mode == "sprint" else drill.focus
    chooser = Chooser(skill, kind.parts, preferences(player).target_ms, clock.today(), focus)
    while len(hand) < IN_HAND and drill.answered + len(hand) < drill.length:
        in_hand = [(item, part) for _, item, part in hand]
        item, part = dealing.next_item(kind, drill.bits, chooser, in_hand, _rng, answered)
        hand.append([drill.answered + len(hand) + 1, item, part])
    drill.hand = hand
