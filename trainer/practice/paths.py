"""The three paths through the drills, and which step to practise today."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from trainer.practice.kind import Kind
from trainer.practice.model import FLUENT_STREAK, Skill

DAILY_MS = 5 * 60_000


@dataclass(frozen=True)
class Path:
    title: str
    #: A kind's name and its bits.
    steps: tuple[tuple[str, int], ...]


def _path(title: str, steps: str) -> Path:
    pairs = (step.split("/") for step in steps.split())
    return Path(title, tuple((name, int(bits)) for name, bits in pairs))


PATHS = {
    "glyphs": _path("Glyphs and the game", "value/4 card/8 byte/8 build/8"),
    "exam": _path(
        "School exam",
        "bin-dec/4 bin-hex/4 hex-bin/4 bin-dec/8 dec-bin/8 bin-hex/8 hex-bin/8 hex-dec/8 "
        "dec-hex/8 add/8 shift/8 twos/8",
    ),
    "programming": _path(
        "Programming",
        "bin-hex/4 hex-bin/4 hex-dec/4 bin-hex/8 hex-bin/8 mask/8 hex-dec/8 twos/8 dump/8 "
        "bin-hex/16 hex-bin/16",
    ),
}

#: Ready mixed papers.
MIXES = (
    _path("GCSE mix", "bin-dec/8 dec-bin/8 bin-hex/8 hex-bin/8 hex-dec/8 add/8 shift/8"),
    _path("Programming mix", "bin-hex/16 hex-bin/16 mask/8 twos/8 dump/8"),
)


@dataclass(frozen=True)
class Step:
    """Where a learner stands on one kind at one size."""

    kind: Kind
    bits: int
    skill: Skill
    target_ms: int | None

    @property
    def tried(self) -> int:
        return self.skill.kind(self.kind.name, self.bits).count

    @property
    def fluent_parts(self) -> list[str]:
        return self.skill.fluent_parts(self.kind.parts, self.target_ms)

    @property
    def accurate(self) -> bool:
        """Enough to move on. Speed plays no part, and a stray slip does not hold anyone back."""
        tracks = [self.skill.part(part) for part in self.kind.parts]
        whole = self.skill.kind(self.kind.name, self.bits)
        known = all(track.streak or track.right >= FLUENT_STREAK for track in tracks)
        return known and whole.right >= min(len(tracks) * 2, 16) and whole.error < 0.3

    @property
    def fluent(self) -> bool:
        whole = self.skill.kind(self.kind.name, self.bits)
        return whole.fluent(self.target_ms) and len(self.fluent_parts) == len(self.kind.parts)

    def due(self, today: date) -> int:
        return (
            sum(self.skill.part(part).due(today) for part in self.kind.parts) if self.tried else 0
        )


def to_flash(steps: list[Step]) -> Step | None:
    """The furthest step that is accurate enough to try from a flash, if time counts at all."""
    ready = (s for s in reversed(steps) if s.bits in s.kind.flash_widths and s.accurate and s.tried)
    return next((step for step in ready if step.target_ms), None)


def choose(steps: list[Step], today: date, answered_today: Mapping[tuple[str, int], int]) -> Step:
    """Review, new ground and speed take turns: whichever has had least practice today."""
    review = next((step for step in steps if step.due(today)), None)
    new = next((step for step in steps if not step.accurate), None)
    slow = next((step for step in steps if step.accurate and not step.fluent), None)
    wanted = [step for step in (review, new, slow) if step] or steps
    return min(wanted, key=lambda step: answered_today.get((step.kind.name, step.bits), 0))
