"""Count the moves to a first win, and the games until no digit is left, for scripted players.

Each starts from nothing, plays one suit, and then plays two suits until no card shows a digit.
The counts do not depend on the machine.
"""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from game import Card, Move, Position, hint
from tests.support.visitor import Visitor
from trainer.app import create_app
from trainer.core.settings import Settings
from trainer.core.site import site

PLAYERS, GIVE_UP = 10, 10


def position_of(game):
    """For a game with no stock."""
    return Position(tuple(tuple(map(Card.parse, column)) for column in game["columns"]))


def best_move(game):
    return hint(position_of(game)).move


def careful(visitor, game, rng):
    """Reads every card rightly, plays well, and asks for nothing."""
    return visitor.play(game, [str(best_move(game))])


def guesser(visitor, game, rng):
    """Knows which card to move, and tries columns with cards in any order until one takes it."""
    wanted = best_move(game)
    filled = [n for n, cards in enumerate(game["columns"]) if cards and n != wanted.source]
    targets = rng.sample(filled, len(filled)) if wanted.target in filled else []
    for target in targets:
        # Where two columns would take it, the better is played, so that every game is won.
        if target + 1 in game["targets"][wanted.source]:
            break
        assert visitor.move(game, str(Move(wanted.source, target))).status_code == 422
    return visitor.play(game, [str(wanted)])


def follower(visitor, game, rng):
    """Does what each hint says."""
    return visitor.play(game, [visitor.post(f"/api/v1/games/{game['id']}/hint").json["move"]])


def win(visitor, player, suits, rng, **fields):
    game = visitor.start_game(rng.randrange(1, 401), mode="coached", suits=suits, **fields)
    while game["status"] == "playing":
        game = player(visitor, game, rng)
    return game


def climb(visitor, player, rng):
    """The moves of the first win, and how many digits are left after each game of two suits."""
    first, left = win(visitor, player, 1, rng)["moves"], []
    while len(left) < GIVE_UP and 0 not in left:
        left.append(len(win(visitor, player, 2, rng)["digits"]))
    return first, left


def main():
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder), rate_limits=False))
        with site(app).resources:
            for player in (careful, guesser, follower):
                runs = [climb(Visitor(app), player, Random(seed)) for seed in range(PLAYERS)]
                firsts, lefts = zip(*runs, strict=True)
                games = sorted(len(left) for left in lefts if 0 in left)
                print(
                    f"{player.__name__}: first win in {median(firsts):g} moves "
                    f"({min(firsts)} to {max(firsts)}); games of two suits until no digit is "
                    f"left: {games or f'over {GIVE_UP}'}; fewest digits left after a game: "
                    f"{min(map(min, lefts))}"
                )
