"""Today's practice for whoever is playing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from flask import url_for
from sqlalchemy import case, func, select

from trainer.accounts.visitor import current_player
from trainer.core import clock
from trainer.core.registry import NextStep
from trainer.core.site import db
from trainer.drills.catalogue import title_of, topics_on
from trainer.drills.tables import Drill
from trainer.learning.preferences import preferences
from trainer.learning.readings import skills
from trainer.learning.tables import Reading
from trainer.practice.modes import FLASH, MODES
from trainer.practice.paths import DAILY_MS, PATHS, Step, choose, to_flash

# Time that the stopwatch misses: moving on, reading about a miss, an answer with no time.
_BETWEEN_MS = 1_000
_MISS_MS = 5_000
_UNTIMED_MS = 3_000


@dataclass(frozen=True)
class Today:
    steps: list[Step]
    step: Step
    spent_ms: int
    #: Offered beside the practice, once a day. It needs sight, so it is never the only way on.
    flash: Step | None

    @property
    def done(self) -> bool:
        return self.spent_ms >= DAILY_MS

    @property
    def share(self) -> float:
        return min(1, self.spent_ms / DAILY_MS)

    @property
    def title(self) -> str:
        return title_of(self.step.kind.name, self.step.bits)

    @property
    def url(self) -> str:
        return url_for("drills.new", kind=self.step.kind.name, bits=self.step.bits)

    @property
    def flash_url(self) -> str:
        assert self.flash
        return url_for(
            "drills.new", kind=self.flash.kind.name, bits=self.flash.bits, mode=FLASH.name
        )

    @property
    def detail(self) -> str:
        if self.done:
            return "Your five minutes are done. Tomorrow will do more good than more today."
        minutes = -(-(DAILY_MS - self.spent_ms) // 60_000)
        due = self.step.due(clock.today())
        review = f", with {due} due for review" if due else ""
        return f"{self.title}{review}. About {minutes} min to go."

    def repeats(self, drill: Drill) -> bool:
        """Whether carrying on means doing that drill again."""
        same = (drill.kind, drill.bits) == (self.step.kind.name, self.step.bits)
        return same and MODES[drill.mode].adapts and not drill.focus and not self.done


def today() -> Today:
    player, chosen, day = current_player(), preferences(), clock.today()
    player_id = player.id if player else None
    known = skills(db(), player_id)
    steps = [
        Step(topic.kind, topic.bits, known[topic.kind.skill], chosen.target_ms)
        for topic in topics_on(PATHS[chosen.path])
    ]
    # A check shows no miss, so there is none to read about, and the time must not give one away.
    straight_on = Reading.correct | Reading.source.in_(name for name, m in MODES.items() if m.fixed)
    spent = func.coalesce(Reading.ms, _UNTIMED_MS) + case(
        (straight_on, _BETWEEN_MS), else_=_MISS_MS
    )
    by_step = (
        select(Reading.source, Reading.kind, Reading.bits, func.count(), func.sum(spent))
        .filter_by(player_id=player_id, day=day)
        .where(Reading.source.in_(MODES))
        .group_by(Reading.source, Reading.kind, Reading.bits)
    )
    answered: Counter[tuple[str, int]] = Counter()
    spent_ms, flash = 0, to_flash(steps)
    for source, kind, bits, count, ms in db().execute(by_step):
        answered[kind, bits] += count * MODES[source].ordinary
        spent_ms, flash = spent_ms + ms, None if source == FLASH.name else flash
    return Today(steps, choose(steps, day, answered), spent_ms, flash)


def next_steps() -> Iterator[NextStep]:
    plan = today()
    if plan.spent_ms or any(step.tried for step in plan.steps):
        rank, action = (70, "Practise anyway") if plan.done else (30, "Practise")
        yield NextStep(rank, "drills", "Today’s practice", plan.detail, action, plan.url)
    else:
        player = current_player()
        welcome = "" if player and not player.is_guest else ", with no sign-up"
        detail = f"{plan.title}. About five minutes a day{welcome}."
        yield NextStep(30, "drills", "Today’s practice", detail, "Start reading", plan.url)
    if plan.flash:
        detail = f"{title_of(plan.flash.kind.name, plan.flash.bits)}, with no time to count."
        yield NextStep(
            71 if plan.done else 31, "drills", "Today’s flash", detail, "Flash", plan.flash_url
        )
