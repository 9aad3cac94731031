"""Loads and saves drills. Call what changes one inside `writing()`, with its player locked."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from sqlalchemy import Text, bindparam, insert, select, update

from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db, site
from trainer.core.tables import opaque_id
from trainer.drills.catalogue import name_of, topics_of
from trainer.drills.guard import BrokenKind
from trainer.drills.tables import OWN, Drill
from trainer.learning import readings
from trainer.learning.preferences import preferences
from trainer.learning.tables import HELPED, Reading
from trainer.practice.answers import Unclear
from trainer.practice.dealing import APART
from trainer.practice.drill import Answer, Dealt, DrillState, Judged, Learner
from trainer.practice.kind import Topic
from trainer.practice.model import kind_key
from trainer.practice.modes import MODES, Memo, Mode

_rng = Random()
# Making a statement costs more than running it, so those that a whole class runs are made once.
_ONE = select(Drill).filter_by(id=bindparam("id"), player_id=bindparam("player_id"))
_ADD = insert(Drill)
_SAVE = update(Drill).filter_by(id=bindparam("drill_id", type_=Text))
_END = _SAVE.where(Drill.finished_at.is_(None))
_LATEST_ITEMS = (
    select(Reading.item)
    .filter_by(player_id=bindparam("player_id"), day=bindparam("day"))
    .order_by(Reading.id.desc())
    .limit(APART)
)


@dataclass
class Running:
    """A stored drill, in the engine's hands."""

    id: str
    player_id: int
    state: DrillState
    learner: Learner
    _unsaved: dict[int, Reading] = field(default_factory=dict)

    def question_id(self, number: int) -> str:
        return f"{self.id}-{number}"

    def number_of(self, question_id: str) -> int:
        found = re.fullmatch(f"{re.escape(self.id)}-([0-9]{{1,6}})", question_id)
        if not found:
            raise _unknown_question()
        return int(found[1])

    def take(self, answer: Answer) -> Reading:
        """The question's reading: this answer's, unless it has one already. `save` follows."""
        if self.state.held(answer.number):
            try:
                judged = self.state.take(answer, self.learner, clock.now())
            except Unclear as error:
                raise Refusal(422, "not_a_number", str(error)) from None
            self._unsaved[answer.number] = self.reading(judged)
        return self._unsaved.get(answer.number) or self.answer_to(answer.number)

    def answer_to(self, number: int) -> Reading:
        reading = db().scalar(select(Reading).filter_by(occasion=self.id, number=number))
        if reading is None:
            raise _unknown_question()
        return reading

    def follows_wrong_one(self, number: int) -> bool:
        """Whether that question is still in hand, and the latest answer was a 1 that was wrong."""
        stored = select(Reading).filter_by(occasion=self.id).order_by(Reading.id.desc()).limit(1)
        latest = next(reversed(self._unsaved.values()), None) or db().scalar(stored)
        wrong_one = latest is not None and latest.given == "1" and not latest.correct
        return wrong_one and self.state.held(number) is not None

    def to_work_through(self, number: int) -> Dealt:
        """A question in hand or answered. Refuses while its steps could spoil a result."""
        state = self.state
        if not (state.teaches or state.finished):
            message = "There is no help here. You can work through each question when it is over."
            raise Refusal(403, "no_help", message)
        if held := state.held(number):
            return held
        reading, keys = self.answer_to(number), [topic.key for topic in state.topics]
        return Dealt(number, reading.item, None, keys.index(kind_key(reading.kind, reading.bits)))

    def skip(self, number: int, ms: int) -> None:
        if not self.state.mode.fixed:
            raise Refusal(409, "not_a_check", "Only a question in a check can be skipped.")
        if not self.state.finished and (dealt := self.state.held(number)):
            self.state.skip(dealt, ms)
            db().connection().execute(_SAVE, {"drill_id": self.id, **self.columns()})

    def save(self) -> None:
        if not self._unsaved:
            return
        readings.store(db(), list(self._unsaved.values()), self.learner.skills)
        # A kind that fails must not cost the answers. The drill goes on with what it has in hand.
        with suppress(BrokenKind):
            self.state.deal(self.learner, clock.today(), _rng)
        db().connection().execute(_SAVE, {"drill_id": self.id, **self.columns()})
        if self.state.finished:
            self.end()

    def time_up(self) -> None:
        """By the browser's clock, which may not have heard that a shared end was put back."""
        if (end := self.state.ends_at) is None:
            raise Refusal(409, "not_a_sprint", "Only a sprint ends before its last question.")
        if not self.state.mode.shared or clock.now() >= end:
            self.end()

    def end(self) -> None:
        self.state.ended = True
        db().connection().execute(_END, {"drill_id": self.id, "finished_at": clock.now()})
        for tell in site().registry.drill_ends:
            tell()

    def columns(self) -> dict[str, Any]:
        """Those that an answer changes."""
        names = "hand", "answered", "correct", "spent_ms", "memo"
        return {name: getattr(self.state, name) for name in names}

    def reading(self, judged: Judged) -> Reading:
        answer, topic = judged.answer, judged.topic
        timing = readings.timing(answer.at, answer.ms, topic.effort)
        if answer.helped:
            timing["pace"] = None
        return Reading(
            player_id=self.player_id,
            source=HELPED if answer.helped else self.state.mode.name,
            occasion=self.id,
            number=answer.number,
            kind=topic.kind.name,
            bits=topic.bits,
            item=judged.item,
            expected=judged.expected,
            given=judged.given,
            correct=judged.correct,
            skill=topic.kind.skill,
            parts=judged.parts,
            shown_ms=answer.shown_ms,
            **timing,
        )


def begin(
    player: Player,
    topics: Sequence[Topic],
    mode: Mode,
    *,
    purpose: str = OWN,
    focus: Sequence[str] = (),
    length: int | None = None,
    paper: int = 0,
    items: Sequence[tuple[int, str]] = (),
    memo: Memo | None = None,
) -> Running:
    """It asks any `items`, each with the index of its topic, in place of its own choice."""
    now, (kind, bits) = clock.local_now(), name_of(topics)
    named = {"player_id": player.id, "mode": mode.name, "kind": kind, "bits": bits}
    memo = memo or mode.begin(lambda: _last_memo(named))
    state = DrillState(mode, topics, mode.length(topics, length), now, focus, paper, memo)
    state.marked = purpose != OWN
    state.hand = [Dealt(n, item, None, topic) for n, (topic, item) in enumerate(items, 1)]
    drill = Running(opaque_id(), player.id, state, _learner(player, topics))
    # So that a drill does not open with the item that ended the one before.
    today = {"player_id": player.id, "day": now.date()}
    drill.learner.just_asked = [*db().connection().scalars(_LATEST_ITEMS, today)][::-1]
    state.deal(drill.learner, now.date(), _rng)
    row = {"id": drill.id, "focus": list(focus), "length": state.length, "paper": paper}
    row |= {"purpose": purpose, "started_at": now, "utc_offset": clock.offset_minutes(now)}
    db().connection().execute(_ADD, named | row | drill.columns())
    return drill


def resume(drill_id: str, player: Player | None) -> Running:
    """Refuses another's drill, and one whose kind has gone."""
    key = {"id": drill_id, "player_id": player and player.id}
    row = db().connection().execute(_ONE, key).first()
    if row is None or player is None:
        raise not_found("drill")
    topics = topics_of(row.kind, row.bits)
    state = DrillState(
        MODES[row.mode],
        topics,
        row.length,
        row.started_at,
        row.focus,
        row.paper,
        row.memo,
        hand=[Dealt(*held) for held in row.hand],
        answered=row.answered,
        correct=row.correct,
        spent_ms=row.spent_ms,
        ended=row.finished_at is not None,
        marked=row.purpose != OWN,
    )
    return Running(row.id, player.id, state, _learner(player, topics))


def own_drill(drill_id: str, player: Player | None) -> Drill:
    drill = db().scalar(_ONE, {"id": drill_id, "player_id": player and player.id})
    if drill is None:
        raise not_found("drill")
    return drill


def _last_memo(alike: dict[str, Any]) -> Memo:
    finished = select(Drill.memo).filter_by(**alike).where(Drill.finished_at.is_not(None))
    return db().scalar(finished.order_by(Drill.started_at.desc()).limit(1)) or {}


def _learner(player: Player, topics: Sequence[Topic]) -> Learner:
    known = readings.skills(db(), player.id, {topic.kind.skill for topic in topics})
    return Learner(known, preferences(player).target_ms)


def _unknown_question() -> Refusal:
    return Refusal(422, "unknown_question", "This drill has not asked that question.")
