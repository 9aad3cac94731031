"""The table, the list of past games, and their replays."""

from collections.abc import Iterator
from itertools import accumulate

from flask import render_template, request, url_for
from sqlalchemy import select

from game import DECK, LAST_DEAL, Position
from trainer.accounts.tables import Player
from trainer.accounts.visitor import current_player
from trainer.core.body import typed_number
from trainer.core.pages import feature, plural
from trainer.core.registry import NextStep
from trainer.core.site import db
from trainer.play import games
from trainer.play.shapes import game_json, position_json
from trainer.play.tables import COUNTED, MODES, WON, Game

PER_PAGE = 50
blueprint = feature("play")
blueprint.add_app_template_global(lambda: DECK, "deck")


@blueprint.get("/play")
def table() -> str:
    """Only shows. If there is no game to resume, the page asks for one."""
    typed = request.args.get("deal", "").strip()
    deal = typed_number(typed, 1, LAST_DEAL, "A deal number") if typed else None
    player = current_player()
    game = player and _resumable(player, "classic", deal)
    start = {"game": game and game_json(game), "deal": deal, "mode": "classic"}
    return render_template("play/table.html", start=start)


def _resumable(player: Player, mode: str, deal: int | None) -> Game | None:
    if waiting := games.waiting_games(player.id, mode):
        return next((game for game in waiting if deal in (None, game.deal)), None)
    # A reload after a win shows the won table, not the same deal afresh.
    latest = db().scalar(
        select(Game)
        .filter_by(player_id=player.id, mode=mode)
        .order_by(Game.started_at.desc())
        .limit(1)
    )
    return latest if latest and (latest.status, latest.deal) == (WON, deal) else None


@blueprint.get("/games")
def past_games() -> str:
    page = typed_number(request.args.get("page", "1"), 1, 1_000_000, "A page")
    player = current_player()
    past = select(Game).filter_by(player_id=player.id if player else None).where(COUNTED)
    past = past.order_by(Game.ended_at.desc()).offset((page - 1) * PER_PAGE).limit(PER_PAGE + 1)
    found = db().scalars(past).all()
    return render_template(
        "play/games.html",
        games=found[:PER_PAGE],
        page=page,
        more=len(found) > PER_PAGE,
        waiting=list(_waiting()),
    )


@blueprint.get("/games/<id:game_id>")
def replay(game_id: str) -> str:
    game = games.own_game(game_id, current_player())
    moves = games.moves_of(game)
    positions = accumulate(moves, Position.play, initial=games.position_of(game, ()))
    steps = {"moves": list(map(str, moves)), "positions": list(map(position_json, positions))}
    return render_template("play/replay.html", game=game, steps=steps)


def next_steps() -> Iterator[NextStep]:
    waiting = list(_waiting())
    for game in waiting:
        detail = f"Deal {game.deal}, {plural(game.turn, 'move')} in."
        url = url_for("play.table", deal=game.deal)
        yield NextStep(35, "play", f"Your {game.mode} game is waiting", detail, "Carry on", url)
    if not waiting:
        detail = "Sixty-four glyphs, four suits, and no digits to lean on."
        yield NextStep(50, "play", "Play the solitaire", detail, "Play", url_for("play.table"))


def _waiting() -> Iterator[Game]:
    if player := current_player():
        for mode in MODES:
            yield from (game for game in games.waiting_games(player.id, mode) if game.turn)
