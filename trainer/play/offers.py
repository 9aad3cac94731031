"""What the home page offers: a waiting game, or the next rung from a first win up to Classic."""

from collections.abc import Iterator

from flask import url_for
from sqlalchemy import select

from trainer.accounts.visitor import current_player
from trainer.core.pages import plural
from trainer.core.registry import NextStep
from trainer.core.site import db
from trainer.play import games
from trainer.play.tables import COACHED, MODES, WON, Game


def table_url(game: Game) -> str:
    mode = COACHED if game.mode == COACHED else None
    return url_for("play.table", deal=game.deal, mode=mode, short=1 if game.short else None)


def games_in_progress() -> list[Game]:
    if (player := current_player()) is None:
        return []
    return [game for mode in MODES for game in games.waiting_games(player.id, mode) if game.turn]


def next_steps() -> Iterator[NextStep]:
    waiting = games_in_progress()
    for game in waiting:
        title = f"Your {game.mode} game is waiting"
        detail = f"Deal {game.deal}, {plural(game.turn, 'move')} in."
        yield NextStep(35, "play", title, detail, "Carry on", table_url(game))
    if not waiting:
        yield _next_rung()


def _next_rung() -> NextStep:
    player = current_player()
    wins = select(Game.short).filter_by(player_id=player.id if player else None, status=WON)
    won_short = set(db().scalars(wins.distinct()))
    if not won_short:
        detail = "A short game of the solitaire, with digits on the cards and a coach to ask."
        url = url_for("play.table", mode=COACHED, short=1)
        return NextStep(45, "play", "Win your first game", detail, "Play with a coach", url)
    if False not in won_short:
        detail = "You have won a short game. Now play from the start, on a deal that can be won."
        url = url_for("play.table", mode=COACHED)
        return NextStep(45, "play", "Win a whole game", detail, "Play with a coach", url)
    detail = "Sixty-four glyphs and four suits, with a coach or on your own."
    return NextStep(50, "play", "Play the solitaire", detail, "Play", url_for("play.past_games"))
