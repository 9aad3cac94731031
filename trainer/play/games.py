"""Starts, plays and ends stored games. Call the functions that change one inside `writing()`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from game import Move, Position, replay
from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.site import db
from trainer.play.tables import ALL_SUITS, LOST, PLAYING, UNDO, WON, Game, PlayedMove

MOST_MOVES = 3_000
_OWN_GAME = select(Game).filter_by(id=bindparam("id"), player_id=bindparam("player_id"))
_STEPS = (
    select(PlayedMove.move)
    .where(PlayedMove.game_id == bindparam("id"), PlayedMove.turn < bindparam("turn"))
    .order_by(PlayedMove.turn)
)


@dataclass(frozen=True)
class Start:
    """Where a game begins."""

    mode: str
    deal: int
    faces: str
    moves: tuple[Move, ...] = ()
    short: bool = False
    suits: int = ALL_SUITS

    @classmethod
    def of(cls, game: Game) -> "Start":
        moves = tuple(parsed(game.started_from))
        return cls(game.mode, game.deal, game.faces, moves, game.short, game.suits)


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


def steps_of(game: Game, session: Session | None = None) -> Sequence[str]:
    """Every move, deal and undo."""
    return (session or db()).scalars(_STEPS, {"id": game.id, "turn": game.turn}).all()


def surviving(steps: Iterable[str]) -> list[Move]:
    """The moves that have not been taken back.

    >>> written(surviving(["1-2", "deal", "undo", "3-4"]))
    '1-2 3-4'
    """
    line: list[Move] = []
    for step in steps:
        if step == UNDO:
            line.pop()
        else:
            line.append(Move.parse(step))
    return line


def moves_of(game: Game, session: Session | None = None) -> list[Move]:
    return surviving(steps_of(game, session))


def position_of(game: Game, moves: Sequence[Move]) -> Position:
    """The table after the player's `moves`."""
    return replay(game.deal, [*parsed(game.started_from), *moves], game.suits)


def position_at(game: Game, turn: int) -> Position:
    """The table as it was at a turn, even if that has since been undone."""
    return position_of(game, surviving(steps_of(game)[:turn]))


def start(player: Player, wanted: Start) -> Game:
    """Ends the player's waiting game in that mode."""
    for waiting in waiting_games(player.id, wanted.mode):
        end(waiting, LOST)
    now = clock.local_now()
    game = Game(
        player_id=player.id,
        mode=wanted.mode,
        deal=wanted.deal,
        started_from=written(wanted.moves),
        short=wanted.short,
        suits=wanted.suits,
        faces=wanted.faces,
        started_at=now,
        utc_offset=clock.offset_minutes(now),
    )
    db().add(game)
    db().flush()
    return game


def play(game: Game, move: Move, after: Position) -> None:
    """Store a move that the rules allow, and with it a win."""
    _add_step(game, str(move))
    if after.won:
        end(game, WON)


def undo(game: Game, keep: int) -> None:
    """Take back all but the first `keep` moves."""
    if not 0 <= keep < game.moves:
        raise Refusal(422, "nothing_to_undo", "There is no move to take back.")
    while game.moves > keep:
        _add_step(game, UNDO)
        game.undos += 1


def _add_step(game: Game, step: str) -> None:
    now = clock.local_now()
    offset = clock.offset_minutes(now)
    db().add(PlayedMove(game_id=game.id, turn=game.turn, move=step, at=now, utc_offset=offset))
    game.turn += 1


def end(game: Game, status: str) -> None:
    game.status, game.ended_at = status, clock.now()


def merge(guest_id: int, player_id: int) -> None:
    db().execute(update(Game).where(Game.player_id == guest_id).values(player_id=player_id))
    # A table that was only looked at must not hide a game in progress.
    unplayed = update(Game).filter_by(player_id=player_id, status=PLAYING, turn=0)
    db().execute(unplayed.values(status=LOST, ended_at=clock.now()))
