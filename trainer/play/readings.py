"""What the game tells the learner model: refused moves, and called cards."""

from game import Card, Misfit
from trainer.core import clock
from trainer.core.site import db
from trainer.learning.model import GLYPHS
from trainer.learning.readings import record, timing
from trainer.learning.tables import CALL, REFUSAL, Reading
from trainer.play.tables import Game


def record_misreading(game: Game, misfit: Misfit) -> None:
    card, onto = misfit.card, misfit.onto
    reading = _reading(game, REFUSAL, None)
    reading.kind, reading.bits, reading.item = "card", 8, str(card)
    reading.expected, reading.given = f"{(card.value + 1) % 16:X}", str(onto)
    reading.correct = False
    reading.marks = [(f"{card.value:X}", None), (f"{onto.value:X}", None)]
    record(db(), reading)


def record_call(game: Game, card: Card, called: str, ms: int | None) -> Reading:
    value = f"{card.value:X}"
    reading = _reading(game, CALL, ms)
    reading.kind, reading.bits, reading.item = "value", 4, value
    reading.expected, reading.given = value, called
    reading.correct = called == value
    reading.marks = [(value, called)]
    record(db(), reading)
    return reading


def _reading(game: Game, source: str, ms: int | None) -> Reading:
    return Reading(
        player_id=game.player_id,
        source=source,
        occasion=game.id,
        number=game.turn,
        skill=GLYPHS,
        **timing(clock.local_now(), ms),
    )
