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
from trainer.play.faces import HEX, Face, faces_of
from trainer.play.tables import Game


def record_misreading(game: Game, misfit: Misfit) -> None:
    """One reading for each face of the two cards, with the same time."""
    card, onto, faces = misfit.card, misfit.onto, faces_of(game.faces, game.deal)
    when = timing(clock.local_now(), None)
    for face in dict.fromkeys([faces[card], faces[onto]]):
        reading = _reading(game, game.turn, REFUSAL, face, when)
        reading.kind, reading.bits, reading.item = "card", 8, str(card)
        reading.expected, reading.given = f"{(card.value + 1) % 16:X}", str(onto)
        reading.correct = False
        reading.parts = [(f"{one.value:X}", None) for one in (card, onto) if faces[one] is face]
        record(db(), reading)


def record_call(game: Game, turn: int, card: Card, called: str, when: Timing) -> None:
    """It is no reading if the card shows its hex, or if the table has named it at that turn."""
    face = faces_of(game.faces, game.deal)[card]
    if face is HEX or f"{turn}:{card}" in game.called.split():
        return
    game.called = f"{game.called} {turn}:{card}".strip()
    value = f"{card.value:X}"
    reading = _reading(game, turn, CALL, face, when)
    reading.kind, reading.bits, reading.item = face.kind, 4, value
    reading.expected, reading.given = value, called
    reading.correct = called == value
    reading.parts = [(value, called)]
    record(db(), reading)


def misreadings(game: Game) -> Sequence[Reading]:
    """Its refused moves and wrong calls, in order."""
    wrong = select(Reading).filter_by(player_id=game.player_id, occasion=game.id, correct=False)
    return db().scalars(wrong.order_by(Reading.id)).all()


def cards_to_label(game: Game) -> list[Card]:
    """Those that show a digit in a coached game: their value is not yet fluent in their face."""
    target_ms = preferences(db().get(Player, game.player_id)).target_ms
    known = skills(db(), game.player_id)
    return [
        card
        for card, face in faces_of(game.faces, game.deal).items()
        if face is not HEX and not known[face.skill].fluent_parts([f"{card.value:X}"], target_ms)
    ]


def _reading(game: Game, turn: int, source: str, face: Face, when: Timing) -> Reading:
    return Reading(
        player_id=game.player_id,
        source=source,
        occasion=game.id,
        number=turn,
        skill=face.skill,
        **when,
    )
