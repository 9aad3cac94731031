"""What one learner knows of one kind of drill."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.practice.kind import Kind
from trainer.practice.model import GLYPHS, VALUES, Skill
from trainer.practice.paths import Standing
from trainer.practice.sight import Sight
from trainer.progress.answers import Answers
from trainer.progress.forecast import Doubt, answers_left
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
    sight: Sight

    @property
    def parts(self) -> Sequence[str]:
        return self.kind.parts if self.kind else list(self.skill.parts)

    @property
    def in_digits(self) -> bool:
        """Whether its parts are the sixteen values."""
        return self.kind is not None and set(self.kind.parts) == set(VALUES)

    @property
    def in_glyphs(self) -> bool:
        return self.kind is not None and self.kind.skill in (GLYPHS, "build")

    @property
    def part_word(self) -> str:
        return "value" if self.in_digits else "part"

    @property
    def fluent_parts(self) -> list[str]:
        return self.skill.fluent_parts(self.parts, self.target_ms)

    @property
    def fluent(self) -> bool:
        return bool(self.kind and Standing(self.kind, self.bits, self.skill, self.target_ms).fluent)

    @property
    def missed_parts(self) -> list[str]:
        """Missed lately and not fluent since, worst first."""
        tracks = {part: self.skill.part(part) for part in self.parts}
        missed = [p for p, track in tracks.items() if track.error and not track.fluent(None)]
        return sorted(missed, key=lambda part: -tracks[part].error)

    @property
    def slow_parts(self) -> list[str]:
        """Right, but outside the target time; slowest first."""
        right = set(self.skill.fluent_parts(self.parts, None)) - set(self.fluent_parts)
        paces = {part: self.skill.part(part).pace for part in self.parts if part in right}
        return sorted(filter(paces.get, paces), key=lambda part: -(paces[part] or 0))

    @property
    def target(self) -> float | None:
        """In seconds, for a whole question."""
        if self.kind is None or self.target_ms is None:
            return None
        return self.kind.effort(self.bits) * self.target_ms / 1000

    @cached_property
    def left(self) -> tuple[int, int] | Doubt | None:
        """The forecast. None when there is nothing to forecast."""
        return answers_left(self.ever, self.target) if self.kind and not self.fluent else None
