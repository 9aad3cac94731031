"""Starts, plays and ends stored games. Call the functions that change one inside `writing()`."""

from collections.abc import Iterable, Sequence

from sqlalchemy import bindparam, select, update

from game import Move, Position, replay
from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db
from trainer.play.tables import LOST, PLAYING, WON, Game, PlayedMove

MOST_MOVES = 3_000
_OWN_GAME = select(Game).filter_by(id=bindparam("id"), player_id=bindparam("player_id"))
_MOVES = (
    select(PlayedMove.move)
    .where(PlayedMove.game_id == bindparam("id"), PlayedMove.turn < bindparam("turn"))
    .order_by(PlayedMove.turn)
)


def own_game(game_id: str, player: Player | None) -> Game:
    game = db().scalar(_OWN_GAME, {"id": game_id, "player_id": player and player.id})
    if game is None:
        raise not_found("game")
    return game


def waiting_games(player_id: int, mode: str) -> Sequence[Game]:
    """Newest first. There is only one, unless a guest's history has brought another along."""
    waiting = select(Game).filter_by(player_id=player_id, mode=mode, status=PLAYING)
    return db().scalars(waiting.order_by(Game.started_at.desc())).all()


def written(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def parsed(moves: str) -> list[Move]:
    return [Move.parse(move) for move in moves.split()]


def moves_of(game: Game) -> list[Move]:
    return [Move.parse(move) for move in db().scalars(_MOVES, {"id": game.id, "turn": game.turn})]


def position_of(game: Game, moves: Sequence[Move]) -> Position:
    """The table after the player's `moves`."""
    return replay(game.deal, [*parsed(game.started_from), *moves])


def start(
    player: Player, mode: str, deal: int, started_from: Sequence[Move], *, short: bool, faces: str
) -> Game:
    """Ends the player's waiting game in that mode."""
    for waiting in waiting_games(player.id, mode):
        end(waiting, LOST)
    now = clock.local_now()
    game = Game(
        player_id=player.id,
        mode=mode,
        deal=deal,
        started_from=written(started_from),
        short=short,
        faces=faces,
        started_at=now,
        utc_offset=clock.offset_minutes(now),
    )
    db().add(game)
    db().flush()
    return game


def play(game: Game, position: Position, move: Move) -> Position:
    """Store a move, and with it a win. Raises IllegalMove, having changed nothing."""
    if game.turn >= MOST_MOVES:
        message = f"A game can have at most {MOST_MOVES:,} moves. Shuffle to start another."
        raise Refusal(422, "too_many_moves", message)
    position = position.play(move)
    now = clock.local_now()
    offset = clock.offset_minutes(now)
    db().add(PlayedMove(game_id=game.id, turn=game.turn, move=str(move), at=now, utc_offset=offset))
    game.turn += 1
    if position.won:
        end(game, WON)
    return position


def end(game: Game, status: str) -> None:
    game.status, game.ended_at = status, clock.now()


def merge(guest_id: int, player_id: int) -> None:
    db().execute(update(Game).where(Game.player_id == guest_id).values(player_id=player_id))
    # A table that was only looked at must not hide a game in progress.
    unplayed = update(Game).filter_by(player_id=player_id, status=PLAYING, turn=0)
    db().execute(unplayed.values(status=LOST, ended_at=clock.now()))
