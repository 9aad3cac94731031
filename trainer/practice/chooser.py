"""Which part of a skill to ask next. docs/learning.md gives the rule in words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from statistics import median

from trainer.practice.model import DEFAULT_TARGET_MS, FLUENT_STREAK, Skill, Track

AT_A_TIME = 4
NEW_AT_LEAST_EVERY = 10
LONGEST_WAIT_ROUNDS = 4
FOCUS_SHARE = 0.8


@dataclass(frozen=True)
class Chooser:
    skill: Skill
    #: In teaching order.
    parts: Sequence[str]
    target_ms: int | None
    today: date
    focus: Collection[str] = ()

    def rank(self, in_hand: Sequence[str], rng: Random) -> list[str]:
        """Every part, most wanted first. `in_hand` are those asked but not yet answered."""
        met = self.met(in_hand)
        unmet = [part for part in self.parts if part not in met]
        slow = self._slow_from()
        fluent_share = len(self.skill.fluent_parts(met, self.target_ms)) / max(1, len(met))
        by_need = sorted(
            met,
            # Need times waiting makes a part's share follow its need; chance hides the pattern.
            key=lambda part: (
                self._need(part, slow, fluent_share)
                * self._gap(part, in_hand)
                * rng.uniform(0.7, 1.3)
            ),
            reverse=True,
        )
        focused = [part for part in by_need if part in self.focus and rng.random() < FOCUS_SHARE]
        urgent = [part for part in by_need if part not in in_hand and self._urgent(part, slow)]
        # However hard some values are, the rest must not be kept waiting for ever.
        overdue = self.skill.count - self.skill.last_new >= NEW_AT_LEAST_EVERY and all(
            self.skill.part(part).count for part in in_hand
        )
        longest_wait = LONGEST_WAIT_ROUNDS * len(self.parts)
        waiting = [part for part in by_need if self._gap(part, in_hand) > longest_wait]
        room = sum(not self._settled(part) for part in met if part not in self.focus) < AT_A_TIME
        order = [*focused, *unmet[:overdue], *waiting, *urgent, *unmet[:room], *by_need, *unmet]
        return list(dict.fromkeys(order))

    def met(self, in_hand: Sequence[str]) -> list[str]:
        return [p for p in self.parts if p in self.skill.parts or p in in_hand or p in self.focus]

    def _settled(self, part: str) -> bool:
        """Right twice running at any speed, or known at first sight."""
        track = self.skill.part(part)
        at_sight = track.count == track.streak == 1 and (track.pace or 0) <= DEFAULT_TARGET_MS * 1.5
        return track.streak >= 2 or at_sight

    def _urgent(self, part: str, slow: float) -> bool:
        track = self.skill.part(part)
        just_missed = track.count > 0 and track.streak == 0
        return just_missed or track.doubted or track.due(self.today) or _last_pace(track) > 2 * slow

    def _need(self, part: str, slow: float, fluent_share: float) -> float:
        track = self.skill.part(part)
        misses, readings = track.count - track.right, track.count + 2
        if track.streak < FLUENT_STREAK:
            need = 6 + 20 * misses / readings
        else:
            # A part that keeps coming right thins out.
            need = 1 / min(track.streak, 3 * FLUENT_STREAK)
            if not track.fluent(self.target_ms):
                # Missing the target time singles a part out only when the others meet it.
                need += 6 * fluent_share**2
        need += 4 * track.error
        # Everyone misses at first. One that is missed again and again also has lucky streaks.
        need += 20 * (max(0, misses - 3) / readings) ** 2
        if _last_pace(track) > slow:
            need += 5
        return need

    def _slow_from(self) -> float:
        """Slow means slow for this learner, so that weak values stand out at any speed."""
        paces = [pace for track in self.skill.parts.values() if (pace := _last_pace(track))]
        return max(self.target_ms or DEFAULT_TARGET_MS, 1.4 * median(paces) if paces else 0)

    def _gap(self, part: str, in_hand: Sequence[str]) -> int:
        """How many questions ago it will last have been asked."""
        if part in in_hand:
            return list(reversed(in_hand)).index(part) + 1
        return self.skill.count - self.skill.part(part).seen + len(in_hand) + 1


def _last_pace(track: Track) -> int:
    return (track.recent[-1][1] or 0) if track.recent else 0
