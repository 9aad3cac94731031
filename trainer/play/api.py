"""The JSON routes of games."""

import secrets

from flask import Blueprint
from flask.typing import ResponseReturnValue

from game import LAST_DEAL, IllegalMove, MalformedMove, Misfit, Move
from trainer.accounts.visitor import acting_player, current_player, locked_player
from trainer.core.body import Body, invalid
from trainer.core.errors import Refusal
from trainer.core.site import writing
from trainer.play import games, readings
from trainer.play.shapes import Json, game_json
from trainer.play.tables import LOST, MODES, PLAYING, Game

blueprint = Blueprint("play_api", __name__, url_prefix="/api/v1/games")


@blueprint.post("")
def start() -> ResponseReturnValue:
    body = Body()
    mode = body.choice("mode", MODES, "classic")
    deal = body.whole("deal", 1, LAST_DEAL) if "deal" in body else secrets.randbelow(LAST_DEAL) + 1
    with writing():
        player = acting_player()
        protect(games.waiting_game(player.id, mode), body)
        game = games.start(player, mode, deal)
    return game_json(game), 201


def protect(waiting: Game | None, body: Body) -> None:
    """With `replaces`, only that game may be ended, whatever another tab has done meanwhile."""
    if "replaces" in body and waiting and waiting.turn and waiting.id != body.text("replaces"):
        message = f"Deal {waiting.deal} is still in progress. Starting another would end it."
        raise Refusal(409, "game_in_progress", message, game=game_json(waiting))


@blueprint.get("/<id:game_id>")
def show(game_id: str) -> Json:
    return game_json(games.own_game(game_id, current_player()))


@blueprint.post("/<id:game_id>/moves")
def move(game_id: str) -> Json:
    body = Body()
    with writing():
        game = _at_turn(game_id, body)
        try:
            chosen = Move.parse(body.text("move"))
        except MalformedMove as error:
            raise Refusal(422, "malformed_move", str(error)) from None
        moves = games.moves_of(game)
        try:
            position = games.play(game, games.position_of(game, moves), chosen)
        except Misfit as misfit:
            readings.record_misreading(game, misfit)
            refusal = Refusal(422, "misfit", str(misfit))
        except IllegalMove as error:
            refusal = Refusal(422, "illegal_move", str(error))
        else:
            return game_json(game, [*moves, chosen], position)
    # Outside the block, so that the misreading is kept.
    raise refusal


@blueprint.post("/<id:game_id>/calls")
def call(game_id: str) -> Json:
    body = Body()
    with writing():
        game = _at_turn(game_id, body)
        run = games.position_of(game, games.moves_of(game)).offered(body.whole("column", 1, 8) - 1)
        if not run:
            raise invalid("column", "a column with cards in it")
        called = body.choice("answer", list("0123456789ABCDEF"))
        reading = readings.record_call(game, run[0], called, body.milliseconds("ms"))
    return {"correct": reading.correct, "expected": reading.expected}


@blueprint.post("/<id:game_id>/resign")
def resign(game_id: str) -> Json:
    with writing():
        game = games.own_game(game_id, locked_player())
        if game.status == PLAYING:
            games.end(game, LOST)
    return game_json(game)


def _at_turn(game_id: str, body: Body) -> Game:
    game = games.own_game(game_id, locked_player())
    turn = body.whole("turn", 0, 2**31)
    if game.status != PLAYING:
        raise Refusal(409, "game_over", "This game is over.", game=game_json(game))
    if turn != game.turn:
        message = f"This game is at turn {game.turn}, not {turn}. It may be open in another tab."
        raise Refusal(409, "stale_turn", message, game=game_json(game))
    return game
