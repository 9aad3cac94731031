"""The solitaire in the browser: the table, the coach, stored games and their reviews."""

from contextlib import closing
from typing import Any

from flask import Flask
from sqlalchemy import Select, select

from trainer.core.registry import Link
from trainer.core.site import site
from trainer.core.tables import columns_except
from trainer.play import api, deck, games, ladder, views
from trainer.play.coach import Coach
from trainer.play.reviewer import Reviewer
from trainer.play.tables import CardRead, Game, PlayedMove, StoredReview


def install(app: Flask) -> None:
    for blueprint in (api.blueprint, api.pages, views.blueprint, deck.blueprint):
        app.register_blueprint(blueprint)
    keep = site(app).resources.enter_context
    app.extensions["coach"] = keep(closing(Coach()))
    app.extensions["reviewer"] = keep(closing(Reviewer(site(app).database)))
    registry = site(app).registry
    registry.links.append(lambda: [Link(30, "play", "Play", "/games")])
    registry.next_steps.append(ladder.next_steps)
    registry.merges.append(games.merge)
    registry.exports.update(
        games=_export_games,
        moves=_export_moves,
        reviews=_export_reviews,
        cards_read=_export_cards_read,
    )


def _export_games(player_id: int) -> Select[*tuple[Any, ...]]:
    columns = columns_except(Game, "player_id")
    return select(*columns).where(Game.player_id == player_id).order_by(Game.started_at)


def _export_moves(player_id: int) -> Select[*tuple[Any, ...]]:
    moves = select(*PlayedMove.__table__.columns).join(Game).where(Game.player_id == player_id)
    return moves.order_by(Game.started_at, PlayedMove.turn)


def _export_cards_read(player_id: int) -> Select[*tuple[Any, ...]]:
    read = select(*columns_except(CardRead, "id")).join(Game).where(Game.player_id == player_id)
    return read.order_by(CardRead.id)


def _export_reviews(player_id: int) -> Select[*tuple[Any, ...]]:
    kept = StoredReview
    found = select(kept.game_id, kept.last_winnable, kept.first_lost, kept.line).join(Game)
    return found.where(Game.player_id == player_id, kept.lane.is_(None)).order_by(Game.started_at)
