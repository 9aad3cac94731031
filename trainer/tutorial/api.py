"""The JSON routes of the tutorial's own pages."""

from typing import Any

from flask import Blueprint
from markupsafe import escape

from trainer.accounts.visitor import acting_player, current_player
from trainer.core.body import Body
from trainer.core.site import writing
from trainer.tutorial.sections import Section, section_named
from trainer.tutorial.standing import record_solved, standing_of

#: Room for a puzzle's answer of a thousand moves.
LONGEST_ANSWER = 4000
blueprint = Blueprint("tutorial_api", __name__, url_prefix="/api/pages/tutorial")


@blueprint.get("/<slug>")
def show(slug: str) -> dict[str, Any]:
    return _standing_json(section_named(slug))


@blueprint.post("/<slug>/answers")
def answer(slug: str) -> dict[str, Any]:
    section, body = section_named(slug), Body()
    name = body.choice("exercise", section.exercises)
    verdict = section.exercises[name].judge(body.text("answer", LONGEST_ANSWER))
    if verdict.solved:
        with writing():
            record_solved(acting_player(), section, name)
    return {
        "right": verdict.solved,
        "message": escape(verdict.message),
        "position": verdict.position,
        **_standing_json(section),
    }


def _standing_json(section: Section) -> dict[str, Any]:
    standing = standing_of(current_player())
    return {"solved": standing.solved_in(section), "complete": section.slug in standing.completed}
