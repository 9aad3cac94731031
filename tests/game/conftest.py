"""Careless games, and a search too plain to be wrong, to check the quick ones against."""

import random
from itertools import pairwise

import pytest

from game import DEAL, Card, Position


@pytest.fixture(scope="session")
def lay_out():
    def position(*columns, stock=""):
        cards = [tuple(map(Card.parse, text.split())) for text in (*columns, *[""] * 8)]
        return Position(tuple(cards[:8]), tuple(map(Card.parse, stock.split())))

    return position


@pytest.fixture(scope="session")
def careless():
    """Seeded random moves from a position, with each position that they pass through."""

    def play(position, seed, turns):
        chance, moves, positions = random.Random(seed), [], [position]
        while len(moves) < turns and (legal := position.legal_moves()):
            moves.append(DEAL if DEAL in legal and chance.random() < 0.1 else chance.choice(legal))
            position = position.play(moves[-1])
            positions.append(position)
        return moves, positions

    return play


@pytest.fixture(scope="session")
def brute_force():
    """Whether a position can be won, by the rules alone; None if it leads to too many others."""

    def joins(position):
        return sum(card.joins(onto) for cards in position.columns for onto, card in pairwise(cards))

    def winnable(start, limit=250):
        seen, waiting = {start}, [start]
        while waiting:
            position = waiting.pop()
            if position.won:
                return True
            if len(seen) > limit:
                return None
            fresh = [p for p in map(position.play, position.legal_moves()) if p not in seen]
            seen.update(fresh)
            waiting += sorted(fresh, key=joins)
        return False

    return winnable
