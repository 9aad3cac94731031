"""The JSON routes of drills."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import acting_player, current_player, locked_player
from trainer.core.body import Body, invalid
from trainer.core.errors import Refusal
from trainer.core.site import writing
from trainer.drills import running
from trainer.drills.catalogue import kinds
from trainer.drills.options import checked_bits, checked_focus
from trainer.drills.replies import Json, drill_json, progress_json, verdict_json
from trainer.learning.tables import DRILL_SOURCES
from trainer.practice.answers import LONGEST_ANSWER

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
    return drill_json(drill), 201


@blueprint.get("/<id:drill_id>")
def show(drill_id: str) -> Json:
    return drill_json(running.own_drill(drill_id, current_player()))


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
    return drill_json(drill)
