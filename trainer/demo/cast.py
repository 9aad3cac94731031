"""The demo's learners, and what each has done."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Any

from trainer.core.site import db
from trainer.demo import diary
from trainer.demo.diary import Learner
from trainer.learning import readings
from trainer.practice.modes import CHECK, FLASH, PRACTICE


@dataclass(frozen=True)
class Character:
    name: str
    story: str
    #: Fields of `Learner`.
    traits: dict[str, Any]
    #: What they did, by how many days ago. A drill is a kind's name, with `!` for a check
    #: and `*` for flash. A game is its mode, with `+` for a win.
    days: dict[int, str]


CAST = (
    Character(
        "Simulated Sam",
        "a month in, with every chart",
        {"rate": 0.225, "scatter": 0.18},
        {
            33: "value! value coached+",
            32: "value value coached classic",
            31: "value classic classic",
            29: "value value value* coached+ classic",
            28: "value classic classic+",
            22: "value value! coached+ classic",
            21: "value value* byte classic",
            19: "value byte byte classic+",
            9: "value value* byte byte coached+ classic",
            8: "value byte byte classic",
            5: "value byte byte classic+",
            4: "value value* byte classic",
            2: "value byte byte classic+",
            1: "byte value* value value!",
        },
    ),
    Character(
        "Simulated Ada",
        "quick, and on to binary",
        {"rate": 0.38, "first_miss_rate": 0.2, "counts_for": 170},
        {
            12: "value! value value value",
            11: "value value value value",
            8: "value value value bin-hex! bin-hex",
            7: "value value bin-hex bin-hex",
            3: "value bin-hex bin-hex hex-bin",
            1: "bin-hex! value value value value!",
        },
    ),
    Character(
        "Simulated Max",
        "fluent, and still counting",
        {"first_ms": 1400, "rate": 0.08, "first_miss_rate": 0, "counts_for": 10_000},
        {1: "value! value value value value value"},
    ),
    Character(
        "Simulated Kit", "one drill so far", {"rate": 0.2, "first_miss_rate": 0.5}, {1: "value"}
    ),
)


def act_out(character: Character, player_id: int, now: datetime) -> None:
    """Inside `writing()`. The same story every time."""
    learner = Learner(Random(character.name), **character.traits)
    last, deal = max(character.days), 0
    for ago, doings in character.days.items():
        learner.rest(last - ago)
        last, at = ago, now.replace(hour=16, minute=0) - timedelta(ago)
        for doing in doings.split():
            name = doing.rstrip("!+*")
            if name in ("classic", "coached"):
                deal += 1
                at = diary.game(player_id, learner, name, deal, "+" in doing, at)
            else:
                mode = {"!": CHECK, "*": FLASH}.get(doing[-1], PRACTICE)
                at = diary.drill(player_id, learner, name, mode, at)
    readings.rebuild(db(), player_id)
