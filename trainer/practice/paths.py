"""The paths through the drills, the ready mixes, and which step to practise today."""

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
    """A step is `bin-hex/16`, or just a name for 8 bits."""
    pairs = (step.partition("/") for step in steps.split())
    return Path(title, tuple((name, int(bits or 8)) for name, _, bits in pairs))


#: By the names under which a learner's choice is stored.
PATHS = {
    "glyphs": _path("Glyphs and the game", "value/4 card byte build"),
    "exam": _path(
        "School exam",
        "bin-dec/4 bin-hex/4 hex-bin/4 bin-dec dec-bin bin-hex hex-bin hex-dec dec-hex add shift "
        "twos add-three shift-effect range units file-size characters colour",
    ),
    "a-level": _path(
        "A level",
        "bin-dec dec-bin bin-hex hex-bin hex-dec dec-hex add shift twos sign-magnitude subtract "
        "overflow arithmetic-shift range fixed-point floating-point mask units file-size "
        "characters",
    ),
    "programming": _path(
        "Programming",
        "bin-hex/4 hex-bin/4 hex-dec/4 bin-hex hex-bin mask hex-dec twos dump bin-hex/16 "
        "hex-bin/16 range overflow arithmetic-shift characters colour fields mask/32 files",
    ),
}

#: Ready mixed papers. A numbered one is made from its topics, so changing these would change it.
MIXES = (
    _path(
        "GCSE mix",
        "bin-dec dec-bin bin-hex hex-bin hex-dec dec-hex add add-three shift shift-effect twos "
        "range units file-size characters colour",
    ),
    _path(
        "A level mix",
        "hex-dec dec-hex twos sign-magnitude subtract overflow arithmetic-shift fixed-point "
        "floating-point range units file-size characters mask",
    ),
    _path(
        "Programming mix",
        "bin-hex/16 hex-bin/16 hex-dec twos range overflow arithmetic-shift characters colour "
        "mask/32 fields dump files",
    ),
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
