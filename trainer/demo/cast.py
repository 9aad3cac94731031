"""The demo's learners, and what each has done."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from trainer.core.site import db
from trainer.demo import diary
from trainer.demo.diary import Learner
from trainer.learning import readings


@dataclass(frozen=True)
class Character:
    name: str
    story: str
    rate: float
    first_miss_rate: float
    #: What they did, by how many days ago. A drill is a kind's name, with `!` for a check.
    #: A game is its mode, with `+` for a win.
    days: dict[int, str]


CAST = (
    Character(
        "Simulated Sam",
        "a month in, with every chart and a forecast",
        0.225,
        0.7,
        {
            33: "value! value coached+",
            32: "value value coached classic",
            31: "value classic classic",
            29: "value value coached+ classic",
            28: "value classic classic+",
            22: "value value! coached+ classic",
            21: "value byte classic",
            19: "value byte byte classic+",
            9: "value byte byte coached+ classic",
            8: "value byte byte classic",
            5: "value byte byte classic+",
            4: "value byte classic",
            2: "value byte byte classic+",
            1: "byte value value!",
        },
    ),
    Character(
        "Simulated Ada",
        "quick, and on to binary",
        0.38,
        0.2,
        {
            12: "value! value value value",
            11: "value value value value",
            8: "value value value bin-hex! bin-hex",
            7: "value value bin-hex bin-hex",
            3: "value bin-hex bin-hex hex-bin",
            1: "bin-hex! value value value value!",
        },
    ),
    Character("Simulated Kit", "one drill so far", 0.2, 0.5, {1: "value"}),
)


def act_out(character: Character, player_id: int, now: datetime) -> None:
    """Inside `writing()`. The same story every time."""
    learner = Learner(
        Random(character.name), rate=character.rate, first_miss_rate=character.first_miss_rate
    )
    last, deal = max(character.days), 0
    for ago, doings in character.days.items():
        learner.rest(last - ago)
        last, at = ago, now.replace(hour=16, minute=0) - timedelta(ago)
        for doing in doings.split():
            name = doing.rstrip("!+")
            if name in ("classic", "coached"):
                deal += 1
                at = diary.game(player_id, learner, name, deal, "+" in doing, at)
            else:
                mode = "check" if "!" in doing else "practice"
                at = diary.drill(player_id, learner, name, mode, at)
    readings.rebuild(db(), player_id)
