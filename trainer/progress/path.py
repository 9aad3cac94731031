"""The learner's path at a glance: how far each topic has come, and which is next."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from trainer.drills.catalogue import title_of
from trainer.drills.today import on_path, owed_first, stuck_on, waiting_in
from trainer.learning.preferences import Preferences
from trainer.practice.model import Skill, kind_key
from trainer.practice.modes import PRACTICE
from trainer.practice.paths import PATHS, Standing, choose
from trainer.practice.sight import Sight, Verdict, mode_for_seeing
from trainer.progress.history import History, Tally


@dataclass(frozen=True)
class Stone:
    """One topic, as the picture shows it."""

    standing: Standing
    sight: Sight
    #: How many of its parts are due for review.
    due: int

    @property
    def key(self) -> str:
        return kind_key(self.standing.kind.name, self.standing.bits)

    @property
    def title(self) -> str:
        return title_of(self.standing.kind.name, self.standing.bits)

    @property
    def state(self) -> str:
        if self.sight.verdict is Verdict.AT_SIGHT and self.standing.accurate:
            return "at sight"
        if self.standing.skipped:
            return "skipped"
        return (
            "fluent" if self.standing.fluent else "learning" if self.standing.tried else "not met"
        )

    @property
    def share(self) -> float:
        return len(self.standing.fluent_parts) / len(self.standing.kind.parts)


@dataclass(frozen=True)
class Walk:
    title: str
    stones: list[Stone]
    #: The one next topic, the mode to do it in, and why.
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
    def stone_of(standing: Standing) -> Stone:
        kind, bits = standing.kind, standing.bits
        sight = history.sight(kind, bits, chosen.target_ms) if standing.tried else Sight()
        return Stone(standing, sight, 0 if standing.skipped else standing.due(today))

    path = PATHS[chosen.path]
    stones = [stone_of(standing) for standing in on_path(history.player_id, skills, chosen)]
    if stuck := stuck_on(history.player_id, skills, chosen, today):
        why = "It went wrong last time."
        return Walk(path.title, stones, stone_of(stuck), PRACTICE.name, why)
    answered = {(t.kind, t.bits): t.ordinary for t in tallies if t.day == today}
    coming = owed_first(choose([stone.standing for stone in stones], today, answered), skills)
    counted = next((stone for stone in stones if stone.sight.counts), None)
    all_fluent = all(stone.standing.fluent and not stone.due for stone in stones)
    if counted and all_fluent and not coming.owed:
        mode = mode_for_seeing(counted.standing.kind, counted.standing.bits)
        return Walk(path.title, stones, counted, mode.name, "Learn to see it without counting.")
    stone = next((stone for stone in stones if stone.standing is coming), None) or stone_of(coming)
    return Walk(path.title, stones, stone, PRACTICE.name, _why(coming, today))


def _why(standing: Standing, today: date) -> str:
    if waiting := waiting_in(standing, today):
        return f"{waiting}."
    if standing.fluent:
        return "A little now and then keeps it fresh."
    if standing.accurate:
        return "You mostly get it right. Now make it fluent."
    return "Carry on learning it." if standing.tried else "It takes about two minutes."
