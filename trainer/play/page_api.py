"""The JSON routes that only the table and the replay use."""

from itertools import accumulate

from flask import Blueprint
from flask.typing import ResponseReturnValue

from game import Position
from trainer.core.body import Body, invalid
from trainer.core.errors import Refusal
from trainer.core.site import writing
from trainer.play import findings, games, readings, reviews, starts
from trainer.play.api import begin, ended_game, game_at_turn
from trainer.play.shapes import Json, steps_json
from trainer.practice.model import VALUES

blueprint = Blueprint("play_pages", __name__, url_prefix="/api/pages/games/<id:game_id>")


@blueprint.post("/calls")
def call(game_id: str) -> Json:
    body = Body()
    with writing():
        game = game_at_turn(game_id, body)
        run = games.position_of(game, games.moves_of(game)).offered(body.whole("column", 1, 8) - 1)
        if not run:
            raise invalid("column", "a column with cards in it")
        called = body.choice("answer", sorted(VALUES))
        reading = readings.record_call(game, run[0], called, body.milliseconds("ms"))
    return {"correct": reading.correct, "expected": reading.expected}


@blueprint.get("/findings")
def explain_review(game_id: str) -> Json:
    """A finished review in words, and its winning line table by table."""
    game = ended_game(game_id)
    if (review := reviews.finished(game)) is None:
        raise Refusal(409, "not_reviewed", "The review of this game is not finished.")
    moves = games.moves_of(game)
    positions = list(accumulate(moves, Position.play, initial=games.position_of(game, ())))
    return {
        "words": findings.explain(review, moves, positions),
        "line": steps_json(positions[review.last_winnable or 0], review.line),
    }


@blueprint.post("/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    body, game = Body(), ended_game(game_id)
    return begin(starts.played_on(game, body.whole("turn", 0, game.turn)), body)
