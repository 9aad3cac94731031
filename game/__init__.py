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
from game.moves import DEAL, IllegalMove, MalformedMove, Misfit, Move
from game.position import Position

__all__ = [
    "DEAL",
    "DECK",
    "LAST_DEAL",
    "Card",
    "IllegalMove",
    "MalformedMove",
    "Misfit",
    "Move",
    "Position",
    "Suit",
    "describe_glyph",
    "draw_glyph",
    "opening",
    "replay",
]
