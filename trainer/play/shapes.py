"""Positions and games as JSON. The stock is never in them."""

from collections.abc import Sequence
from typing import Any

from game import Move, Position
from trainer.play import games
from trainer.play.tables import Game

Json = dict[str, Any]


def position_json(position: Position) -> Json:
    """All that `tableau.js` needs, so that the browser has no rules of its own."""
    return {
        "columns": [[str(card) for card in column] for column in position.columns],
        "offered": [len(position.offered(n)) for n in range(len(position.columns))],
        "plugged": sorted(map(str, position.plugged)),
        "dealt": position.dealt,
        "can_deal": bool(position.stock),
        "stuck": position.stuck,
    }


def game_json(
    game: Game, moves: Sequence[Move] | None = None, position: Position | None = None
) -> Json:
    """Pass `moves` and `position` if they are to hand, to save working them out again."""
    moves = games.moves_of(game) if moves is None else moves
    return {
        "id": game.id,
        "deal": game.deal,
        "mode": game.mode,
        "turn": game.turn,
        "status": game.status,
        "last_move": str(moves[-1]) if moves else None,
        **position_json(position or games.position_of(game, moves)),
    }
