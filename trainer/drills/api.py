"""The JSON routes of drills."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import acting_player, current_player, locked_player
from trainer.core.body import Body, invalid
from trainer.core.errors import Refusal
from trainer.core.site import db, writing
from trainer.drills import running
from trainer.drills.catalogue import kind_named, kinds
from trainer.drills.kind import Kind
from trainer.drills.notation import LONGEST_ANSWER
from trainer.drills.shapes import Json, drill_json, progress_json, verdict_json
from trainer.drills.tables import Drill
from trainer.learning.readings import skills
from trainer.learning.tables import DRILL_SOURCES

blueprint = Blueprint("drills_api", __name__, url_prefix="/api/v1/drills")


@blueprint.post("")
def start() -> ResponseReturnValue:
    body = Body()
    kind = kinds()[body.choice("kind", kinds())]
    mode = body.choice("mode", DRILL_SOURCES, "practice")
    bits = checked_bits(kind, body.whole("bits", 1, 64) if "bits" in body else None)
    focus = checked_focus(kind, body.texts("focus", most=256))
    length = body.whole("length", 1, running.LONGEST) if "length" in body else None
    if length and mode == "check":
        raise invalid("length", "left out of a check, so that checks can be compared")
    with writing():
        drill = running.start(acting_player(), kind, bits, mode, focus, length)
    return state_of(drill), 201


@blueprint.get("/<id:drill_id>")
def show(drill_id: str) -> Json:
    return state_of(running.own_drill(drill_id, current_player()))


@blueprint.post("/<id:drill_id>/answers")
def answer(drill_id: str) -> Json:
    body = Body()
    with writing():
        player = locked_player()
        drill = running.own_drill(drill_id, player)
        assert player
        reading, skill = running.answer(
            drill,
            player,
            running.question_number(drill, body.text("question")),
            body.text("answer", LONGEST_ANSWER),
            body.milliseconds("ms"),
            body.moment("answered_at"),
        )
    return verdict_json(drill, reading) | progress_json(drill, skill)


@blueprint.post("/<id:drill_id>/finish")
def finish(drill_id: str) -> Json:
    with writing():
        drill = running.own_drill(drill_id, locked_player())
        if drill.mode != "sprint":
            raise Refusal(409, "not_a_sprint", "Only a sprint ends before its last question.")
        running.finish(drill)
    return state_of(drill)


def state_of(drill: Drill) -> Json:
    return drill_json(drill, skills(db(), drill.player_id)[kind_named(drill.kind).skill])


def checked_bits(kind: Kind, bits: int | None) -> int:
    """A kind of one size has nothing to choose, so it takes no notice of `bits`."""
    if bits is None or len(kind.widths) == 1:
        return kind.widths[0]
    if bits not in kind.widths:
        raise invalid("bits", f"one of: {', '.join(map(str, sorted(kind.widths)))}")
    return bits


def checked_focus(kind: Kind, wanted: list[str]) -> list[str]:
    """The parts named, in any case. A longer hex number stands for its digits."""
    parts = {part.upper(): part for part in kind.parts}
    names = [name.strip().upper() for name in wanted]
    found = [parts.get(n) for name in names for n in ([name] if name in parts else name)]
    if None in found:
        raise invalid("focus", f"a list of some of: {', '.join(sorted(kind.parts))}")
    return list(dict.fromkeys(filter(None, found)))
