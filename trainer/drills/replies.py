"""Drills, questions and verdicts as JSON."""

from contextlib import suppress
from typing import Any

from markupsafe import Markup, escape

from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.drills.catalogue import kind_named, name_of
from trainer.drills.running import Running
from trainer.learning.tables import Reading
from trainer.practice.drill import Dealt
from trainer.practice.figures import numeral, prose
from trainer.practice.kind import Explanation, Question
from trainer.practice.room import Showing, draw_room

Json = dict[str, Any]

#: A longer wait for one digit is a pause, and its time is dropped. Harder kinds allow more.
_PAUSE_MS = 30_000


def drill_json(drill: Running) -> Json:
    state, (kind, bits) = drill.state, name_of(drill.state.topics)
    return {
        "id": drill.id,
        "kind": kind,
        "bits": bits,
        "mode": state.mode.name,
        "length": None if state.ends_at else state.length,
        "pause_ms": round(_PAUSE_MS * max(topic.effort for topic in state.topics) ** 0.7),
        **progress_json(drill),
    }


def progress_json(drill: Running) -> Json:
    state, end = drill.state, drill.state.ends_at
    hand = [] if state.finished else state.hand[: state.mode.in_hand]
    return {
        "finished": state.finished,
        "answered": state.answered,
        "ms_left": end and max(0, round((end - clock.now()).total_seconds() * 1000)),
        "questions": [_question(drill, dealt) for dealt in hand],
        **state.mode.drill_fields(state.memo),
    }


def _question(drill: Running, dealt: Dealt) -> Json:
    state, question = drill.state, drill.state.question(dealt, drill.learner)
    showing = Showing(live=True, aided=state.aids(dealt, drill.learner), solved=not state.withholds)
    return {
        "id": drill.question_id(dealt.number),
        "number": dealt.number,
        "prompt": question.prompt,
        "task": question.task,
        "figure": figure_of(question),
        "room": draw_room(question.room, showing)
        if question.room and state.mode.ordinary
        else None,
        **question.notation.entry(),
        **({"input": "switches"} if question.switches else {}),
        **({} if state.withholds else {"item": dealt.item, "expected": question.expected}),
        **state.mode.question_fields(state.memo),
    }


def figure_of(question: Question) -> Markup:
    return escape(question.figure or numeral(question.shown, ""))


def verdict_json(drill: Running, outcome: Reading | Refusal) -> Json:
    untold = {"correct": None, "expected": None}
    if isinstance(outcome, Refusal):
        return untold | {"error": {"code": outcome.code, "message": outcome.message}}
    if drill.state.withholds:
        return untold
    verdict: Json = {"correct": outcome.correct, "expected": outcome.expected}
    if not outcome.correct:
        explained, lesson = explain(outcome), kind_named(outcome.kind).lesson
        verdict["explanation"] = {
            "working": prose(explained.working),
            "cause": you_gave(outcome, explained),
            "figure": escape(explained.figure),
            "lesson": lesson and f"/tutorial/{lesson}",
        }
    return verdict


def explain(reading: Reading) -> Explanation:
    """Just the answer, if the kind has gone or no longer understands its item."""
    with suppress(Refusal, ValueError):
        given = question_of(reading).notation.read(reading.given)
        return kind_named(reading.kind).explain(reading.item, reading.bits, given)
    return Explanation(f"It is `{reading.expected}`.")


def you_gave(reading: Reading, explained: Explanation) -> Markup:
    given = reading.given
    with suppress(Refusal, ValueError):
        notation = question_of(reading).notation
        given = notation.show(notation.read(given))
    return Markup("You gave <code>{}</code>. {}").format(given, prose(explained.cause or ""))


def question_of(reading: Reading) -> Question:
    return kind_named(reading.kind).ask(reading.item, reading.bits, False)
