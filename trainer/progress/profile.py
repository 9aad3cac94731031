"""What one learner knows of one kind of drill."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.practice.kind import Kind
from trainer.practice.model import Skill, State, part_name
from trainer.practice.paths import Standing
from trainer.progress.answers import Answers, Trend
from trainer.progress.forecast import forecast
from trainer.progress.history import Detail


@dataclass(frozen=True)
class Profile:
    #: None once its plug-in has been removed.
    kind: Kind | None
    bits: int
    target_ms: int | None
    skill: Skill
    #: Every answer, since a forecast counts practice from the start.
    ever: Answers
    #: Those in the chosen period, and the latest of them in detail. Neither is empty.
    answers: Answers
    latest: list[Detail]

    @cached_property
    def standing(self) -> Standing | None:
        return Standing(self.kind, self.bits, self.skill, self.target_ms) if self.kind else None

    @property
    def in_digits(self) -> bool:
        return self.standing is not None and self.standing.topic.in_digits

    @property
    def in_glyphs(self) -> bool:
        return self.standing is not None and self.standing.topic.in_glyphs

    @property
    def target(self) -> float | None:
        """In seconds, for a whole question."""
        return self.standing.topic.target_seconds(self.target_ms) if self.standing else None

    @cached_property
    def states(self) -> dict[str, State]:
        """By part, in the order to show them."""
        parts: Sequence[str] = self.kind.parts if self.kind else list(self.skill.parts)
        ordered = sorted(parts) if self.in_digits else parts
        return {part: self.skill.part(part).state(self.target_ms) for part in ordered}

    @property
    def is_shared(self) -> bool:
        """Whether other drills, or games, have had a say in how its parts stand."""
        return len(self.skill.kinds) > 1

    def name(self, part: str) -> str:
        return part_name(self.kind.skill, part) if self.kind else part

    @cached_property
    def left(self) -> tuple[int, int] | None:
        """The further answers until fluent, for someone who is clearly on the way."""
        trend = Trend.of(self.ever, time_counts=self.target_ms is not None)
        if self.standing and not self.standing.fluent and trend and trend.is_better:
            return forecast(self.ever, self.target)
        return None
