"""Simulated learners, for the demo. They prove nothing about real ones."""

from datetime import timedelta
from math import exp
from random import Random

from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.site import writing
from trainer.drills import running
from trainer.drills.catalogue import kind_named


def practise(player: Player, days: int, rng: Random) -> None:
    """Two `value` drills a day, getting quicker and surer."""
    answered = 0
    for ago in reversed(range(2 * days)):
        moment = clock.now() - timedelta(days=ago // 2)
        with writing():
            drill = running.start(player, kind_named("value"), 4)
            while not drill.finished:
                number, item, _ = drill.hand[0]
                answered += 1
                wrong = rng.random() < answered**-0.4
                given = f"{int(item, 16) ^ (1 << rng.randrange(4)):X}" if wrong else item
                ms = round(9000 * answered**-0.25 * exp(rng.gauss(0, 0.25)))
                running.answer(drill, player, number, given, ms, moment)
