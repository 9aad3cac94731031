"""Drills, questions and verdicts as JSON."""

from contextlib import suppress
from typing import Any

from markupsafe import Markup, escape

from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.core.site import db
from trainer.drills.catalogue import kind_named
from trainer.drills.running import IN_HAND, SPRINT, question_id
from trainer.drills.tables import Drill
from trainer.learning.readings import skills
from trainer.learning.tables import Reading
from trainer.practice.figures import in_fours, numeral, prose
from trainer.practice.kind import Explanation, Kind, Question
from trainer.practice.model import Skill

Json = dict[str, Any]
#: A longer wait for one digit is a pause, and its time is dropped. Harder kinds allow more.
_PAUSE_MS = 30_000


def drill_json(drill: Drill) -> Json:
    kind = kind_named(drill.kind)
    left = drill.started_at + SPRINT - clock.now()
    return {
        "id": drill.id,
        "kind": drill.kind,
        "bits": drill.bits,
        "mode": drill.mode,
        "length": None if drill.mode == "sprint" else drill.length,
        "ms_left": max(0, round(left.total_seconds() * 1000)) if drill.mode == "sprint" else None,
        "pause_ms": round(_PAUSE_MS * kind.effort(drill.bits) ** 0.7),
        **progress_json(drill, skills(db(), drill.player_id)[kind.skill]),
    }


def progress_json(drill: Drill, skill: Skill) -> Json:
    kind = kind_named(drill.kind)
    aided = drill.mode == "practice" and skill.kind(kind.name, drill.bits).right < kind.aided_for
    # A check does not adapt, so it can hand out more against a dropout.
    hand = [] if drill.finished else drill.hand[: 2 * IN_HAND]
    return {
        "finished": drill.finished,
        "answered": drill.answered,
        "questions": [_question(drill, kind, number, item, aided) for number, item, _ in hand],
    }


def _question(drill: Drill, kind: Kind, number: int, item: str, aided: bool) -> Json:
    question = kind.ask(item, drill.bits, aided)
    notation = question.notation
    shape = {
        "id": question_id(drill, number),
        "number": number,
        "prompt": f"{question.task} {question.shown}",
        "task": question.task,
        "figure": figure_of(question),
        "input": "switches" if question.switches else "key" if notation.one_key else "text",
        "base": notation.base,
        "signed": notation.signed,
    }
    if drill.mode != "check":
        shape |= {"item": item, "expected": notation.write(question.answer)}
    return shape


def figure_of(question: Question) -> Markup:
    return escape(question.figure or numeral(question.shown, ""))


def verdict_json(drill: Drill, reading: Reading) -> Json:
    if drill.mode == "check" and not drill.finished:
        return {"correct": None, "expected": None}
    verdict: Json = {"correct": reading.correct, "expected": reading.expected}
    if not reading.correct:
        explained, lesson = explain(reading), kind_named(drill.kind).lesson
        gave = f"You gave `{in_fours(reading.given)}`."
        verdict["explanation"] = {
            "working": prose(explained.working),
            "cause": prose(f"{gave} {explained.cause or ''}".strip()),
            "figure": escape(explained.figure),
            "lesson": lesson and f"/tutorial/{lesson}",
        }
    return verdict


def explain(reading: Reading) -> Explanation:
    """Just the answer, if the kind has gone or no longer understands its item."""
    with suppress(Refusal, ValueError):
        kind = kind_named(reading.kind)
        notation = kind.ask(reading.item, reading.bits, False).notation
        return kind.explain(reading.item, reading.bits, int(reading.given, notation.base))
    return Explanation(f"It is `{reading.expected}`.")
