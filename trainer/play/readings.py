"""The game and the learner model: refused moves and called cards go in, and fluency comes out."""

from collections.abc import Sequence

from sqlalchemy import select

from game import Card, Misfit
from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.site import db
from trainer.learning.preferences import preferences
from trainer.learning.readings import Timing, record, skills, timing
from trainer.learning.tables import CALL, REFUSAL, Reading
from trainer.play.tables import Game
from trainer.practice.model import GLYPHS, VALUES


def record_misreading(game: Game, misfit: Misfit) -> None:
    card, onto = misfit.card, misfit.onto
    reading = _reading(game, game.turn, REFUSAL, timing(clock.local_now(), None))
    reading.kind, reading.bits, reading.item = "card", 8, str(card)
    reading.expected, reading.given = f"{(card.value + 1) % 16:X}", str(onto)
    reading.correct = False
    reading.parts = [(f"{card.value:X}", None), (f"{onto.value:X}", None)]
    record(db(), reading)


def record_call(game: Game, turn: int, card: Card, called: str, when: Timing) -> None:
    """Once the table has named a card, calling it again at that turn is no reading."""
    if f"{turn}:{card}" in game.called.split():
        return
    game.called = f"{game.called} {turn}:{card}".strip()
    value = f"{card.value:X}"
    reading = _reading(game, turn, CALL, when)
    reading.kind, reading.bits, reading.item = "value", 4, value
    reading.expected, reading.given = value, called
    reading.correct = called == value
    reading.parts = [(value, called)]
    record(db(), reading)


def misreadings(game: Game) -> Sequence[Reading]:
    """Its refused moves and wrong calls, in order."""
    wrong = select(Reading).filter_by(player_id=game.player_id, occasion=game.id, correct=False)
    return db().scalars(wrong.order_by(Reading.id)).all()


def values_to_label(game: Game) -> list[str]:
    """The values whose cards show a digit in a coached game: those not yet read fluently."""
    target_ms = preferences(db().get(Player, game.player_id)).target_ms
    fluent = skills(db(), game.player_id)[GLYPHS].fluent_parts(VALUES, target_ms)
    return sorted(set(VALUES) - set(fluent))


def _reading(game: Game, turn: int, source: str, when: Timing) -> Reading:
    return Reading(
        player_id=game.player_id, source=source, occasion=game.id, number=turn, skill=GLYPHS, **when
    )
