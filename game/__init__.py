"""The Hexspoke solitaire as a plain library: no I/O, no clock, no randomness.

The names exported here are the public surface.

>>> position = opening(7)
>>> str(position.offered(7)[0])
'21'
>>> position = position.play(Move.parse("deal"))
>>> position.dealt
44
"""

from game.cards import DECK, Card, Suit
from game.deals import LAST_DEAL, opening, replay
from game.glyph import describe_glyph, draw_glyph
from game.hints import Hint, follow_hints, hint
from game.moves import DEAL, IllegalMove, MalformedMove, Misfit, Move
from game.pool import Grade, coached_deals, grade_of, short_start, winning_line
from game.position import Position
from game.review import Finding, Review, review_game
from game.solver import DEFAULT_POSITIONS, Solution, Verdict, solve

__all__ = [
    "DEAL",
    "DECK",
    "DEFAULT_POSITIONS",
    "LAST_DEAL",
    "Card",
    "Finding",
    "Grade",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "Misfit",
    "Move",
    "Position",
    "Review",
    "Solution",
    "Suit",
    "Verdict",
    "coached_deals",
    "describe_glyph",
    "draw_glyph",
    "follow_hints",
    "grade_of",
    "hint",
    "opening",
    "replay",
    "review_game",
    "short_start",
    "solve",
    "winning_line",
]
