"""The learner's path at a glance: how far each step has come, and which is next."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from trainer.drills.catalogue import title_of, topics_on
from trainer.learning.preferences import Preferences
from trainer.practice.model import Skill, kind_key
from trainer.practice.modes import PRACTICE
from trainer.practice.paths import PATHS, Step, choose
from trainer.practice.sight import Sight, Verdict, mode_for_seeing
from trainer.progress.history import History, Tally


@dataclass(frozen=True)
class Stone:
    """One step, as the picture shows it."""

    step: Step
    sight: Sight
    #: How many of its parts are due for review.
    due: int

    @property
    def key(self) -> str:
        return kind_key(self.step.kind.name, self.step.bits)

    @property
    def title(self) -> str:
        return title_of(self.step.kind.name, self.step.bits)

    @property
    def state(self) -> str:
        if self.sight.verdict is Verdict.AT_SIGHT and self.step.accurate:
            return "at sight"
        return "fluent" if self.step.fluent else "learning" if self.step.tried else "not met"

    @property
    def share(self) -> float:
        return len(self.step.fluent_parts) / len(self.step.kind.parts)


@dataclass(frozen=True)
class Walk:
    title: str
    stones: list[Stone]
    #: The one next step, the mode to do it in, and why.
    next: Stone
    mode: str
    why: str


def walk(
    history: History,
    skills: Mapping[str, Skill],
    tallies: list[Tally],
    chosen: Preferences,
    today: date,
) -> Walk:
    path, stones = PATHS[chosen.path], []
    for topic in topics_on(path):
        step = Step(topic.kind, topic.bits, skills[topic.kind.skill], chosen.target_ms)
        sight = history.sight(step.kind, step.bits, chosen.target_ms) if step.tried else Sight()
        stones.append(Stone(step, sight, step.due(today)))

    counted = next((stone for stone in stones if stone.sight.counts), None)
    if counted and all(stone.step.fluent and not stone.due for stone in stones):
        mode = mode_for_seeing(counted.step.kind, counted.step.bits)
        return Walk(path.title, stones, counted, mode.name, "Learn to see it without counting.")
    answered = {(t.kind, t.bits): t.ordinary for t in tallies if t.day == today}
    step = choose([stone.step for stone in stones], today, answered)
    stone = next(stone for stone in stones if stone.step is step)
    return Walk(path.title, stones, stone, PRACTICE.name, _why(stone))


def _why(stone: Stone) -> str:
    if stone.due:
        return f"{stone.due} due for review."
    if stone.step.fluent:
        return "A little now and then keeps it fresh."
    if stone.step.accurate:
        return "You mostly get it right. Now make it fluent."
    return "Carry on learning it." if stone.step.tried else "It takes about two minutes."
