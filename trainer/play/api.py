"""The JSON routes of games: the public ones, then those that only the table and the replay use."""

from itertools import accumulate

from flask import Blueprint
from flask.typing import ResponseReturnValue

from game import LAST_DEAL, Grade, IllegalMove, MalformedMove, Misfit, Move, Position
from trainer.accounts.visitor import acting_player, current_player, locked_player
from trainer.core.body import Body, invalid
from trainer.core.errors import Refusal
from trainer.core.site import writing
from trainer.learning.readings import timing
from trainer.play import games, readings, reviews, starts
from trainer.play.coach import coach
from trainer.play.faces import faces_of, spelt_out
from trainer.play.positions import Json, game_json, steps_json
from trainer.play.tables import CLASSIC, COACHED, FACES, GLYPH, LOST, MODES, PLAYING, Game
from trainer.practice.model import VALUES

blueprint = Blueprint("play_api", __name__, url_prefix="/api/v1/games")
pages = Blueprint("play_pages", __name__, url_prefix="/api/pages/games/<id:game_id>")


@blueprint.post("")
def start() -> ResponseReturnValue:
    body = Body()
    deal = body.whole("deal", 1, LAST_DEAL) if "deal" in body else None
    grade, short = Grade(body.choice("grade", list(Grade), Grade.GENTLE)), body.flag("short")
    faces = body.choice("faces", FACES, GLYPH)
    if body.choice("mode", MODES, CLASSIC) == COACHED:
        deal = deal or starts.fresh_deal(current_player(), grade)
        return _begin(starts.coached(deal, faces, short=short), body)
    if short or "grade" in body:
        raise invalid("mode", "coached for a grade or a short game")
    return _begin(starts.classic(deal, faces), body)


def _begin(start: starts.Start, body: Body) -> ResponseReturnValue:
    """With `replaces`, only those games may be ended, whatever another tab has done meanwhile."""
    replaces = body.texts("replaces", 100)
    with writing():
        player = acting_player()
        for waiting in games.waiting_games(player.id, start.mode) if "replaces" in body else ():
            # A request that was sent twice, or from two tabs, must not end its own game.
            if not waiting.turn and start.began(waiting):
                return game_json(waiting), 201
            if waiting.turn and waiting.id not in replaces:
                message = f"Deal {waiting.deal} is still in progress. Starting another ends it."
                raise Refusal(409, "game_in_progress", message, game=game_json(waiting))
        game = games.start(
            player, start.mode, start.deal, start.moves, short=start.short, faces=start.faces
        )
    return game_json(game), 201


@blueprint.get("/<id:game_id>")
def show(game_id: str) -> Json:
    return game_json(games.own_game(game_id, current_player()))


@blueprint.post("/<id:game_id>/moves")
def move(game_id: str) -> Json:
    body = Body()
    with writing():
        game = _game_at_turn(game_id, body)
        try:
            chosen = Move.parse(body.text("move"))
        except MalformedMove as error:
            raise Refusal(422, "malformed_move", str(error)) from None
        moves = games.moves_of(game)
        try:
            position = games.play(game, games.position_of(game, moves), chosen)
        except Misfit as misfit:
            readings.record_misreading(game, misfit)
            refusal = Refusal(
                422, "misfit", spelt_out(str(misfit), faces_of(game.faces, game.deal))
            )
        except IllegalMove as error:
            refusal = Refusal(422, "illegal_move", str(error))
        else:
            return game_json(game, [*moves, chosen], position)
    # Outside the block, so that the misreading is kept.
    raise refusal


@blueprint.post("/<id:game_id>/resign")
def resign(game_id: str) -> Json:
    with writing():
        game = games.own_game(game_id, locked_player())
        if game.status == PLAYING:
            games.end(game, LOST)
    return game_json(game)


@blueprint.post("/<id:game_id>/hint")
def hint(game_id: str) -> Json:
    game = games.own_game(game_id, current_player())
    if game.mode != COACHED:
        raise Refusal(403, "no_hints", "Only a coached game has hints. This one is Classic.")
    _refuse_if_over(game)
    advice = coach().hint(games.position_of(game, games.moves_of(game)))
    move = advice.move and str(advice.move)
    why = spelt_out(advice.why, faces_of(game.faces, game.deal))
    return {"turn": game.turn, "look": advice.look, "move": move, "why": why}


@blueprint.get("/<id:game_id>/review")
def review(game_id: str) -> ResponseReturnValue:
    game = _ended_game(game_id)
    if (found := reviews.finished(game)) is None:
        return reviews.ask(game), 202, {"Retry-After": "1"}
    return {
        "last_winnable": found.last_winnable,
        "first_lost": found.first_lost,
        "finding": found.finding,
        "line": list(map(str, found.line)),
    }


@pages.post("/calls")
def call(game_id: str) -> Json:
    """A call may arrive after later moves, so it is judged at the turn that it names."""
    body = Body()
    with writing():
        game = games.own_game(game_id, locked_player())
        turn = body.whole("turn", 0, game.turn)
        called, ms = body.choice("answer", sorted(VALUES)), body.milliseconds("ms")
        position = games.position_of(game, games.moves_of(game)[:turn])
        if not (run := position.offered(body.whole("column", 1, 8) - 1)):
            raise invalid("column", "a column with cards in it")
        readings.record_call(game, turn, run[0], called, timing(body.moment("answered_at"), ms))
    expected = f"{run[0].value:X}"
    return {"correct": called == expected, "expected": expected}


@pages.get("/findings")
def explain_review(game_id: str) -> Json:
    """A finished review in words, and its winning line table by table."""
    game = _ended_game(game_id)
    if (review := reviews.finished(game)) is None:
        raise Refusal(409, "not_reviewed", "The review of this game is not finished.")
    moves = games.moves_of(game)
    positions = list(accumulate(moves, Position.play, initial=games.position_of(game, ())))
    return {
        "words": reviews.explain(review, moves, positions),
        "line": steps_json(positions[review.last_winnable or 0], review.line),
    }


@pages.post("/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    """From a `turn` of the game, or a `step` of its review's winning line."""
    body, game = Body(), _ended_game(game_id)
    if "step" in body:
        return _begin(starts.along_line(game, body.whole("step", 0, 2**31)), body)
    return _begin(starts.played_on(game, body.whole("turn", 0, game.turn)), body)


def _game_at_turn(game_id: str, body: Body) -> Game:
    """Inside `writing()`."""
    game = games.own_game(game_id, locked_player())
    turn = body.whole("turn", 0, 2**31)
    _refuse_if_over(game)
    if turn != game.turn:
        message = f"This game is at turn {game.turn}, not {turn}. It may be open in another tab."
        raise Refusal(409, "stale_turn", message, game=game_json(game))
    return game


def _ended_game(game_id: str) -> Game:
    game = games.own_game(game_id, current_player())
    if game.status == PLAYING:
        raise Refusal(409, "still_playing", "This game has not ended. Win it or give it up first.")
    return game


def _refuse_if_over(game: Game) -> None:
    if game.status != PLAYING:
        raise Refusal(409, "game_over", "This game is over.", game=game_json(game))
