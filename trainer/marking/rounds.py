"""How rounds of questions make a mark: in a drill to a goal, and in a check."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trainer.marking.results import NOT_STARTED, Result, Round, share_of


@dataclass(frozen=True, kw_only=True)
class Scheme(ABC):
    #: How many rounds may be finished. None for no limit.
    attempts: int | None = None
    #: An answer scored only if it also came in time.
    timed: bool = False

    def judge(self, rounds: Sequence[Round], *, final: bool = False) -> Result:
        """Only finished rounds count until it is `final`, when no more may be done."""
        if not rounds:
            return NOT_STARTED
        valid = [one for one in rounds if not one.voided]
        finished = [one for one in valid if one.finished_at]
        unfinished = next((one for one in valid if not one.finished_at), None)
        so_far = Result(rounds=rounds, unfinished=unfinished, amount=sum(r.answered for r in valid))
        if finished:
            more = bool(unfinished) or self.attempts is None or len(finished) < self.attempts
            counting = self.counting(finished)
            so_far = replace(so_far, started=True, can_go_on=more, counting=counting)
            so_far = self.conclude(so_far.scoring(share_of(counting)), finished, final=final)
        elif unfinished:
            note = f"{unfinished.answered} of {unfinished.length} answered"
            so_far = replace(so_far, note=note, started=True)
        else:
            so_far = replace(so_far, note="Voided, to do again")
        return self._with_half_done(so_far, valid) if final else so_far

    def _with_half_done(self, result: Result, valid: Sequence[Round]) -> Result:
        """A half-done round scores what was right so far, unless that would lower the mark."""
        answered = [one for one in valid if one.answered]
        counting = self.counting(answered) if answered else ()
        half = next((one for one in counting if not one.finished_at), None)
        if half is None or (result.share is not None and result.share >= share_of(counting)):
            return result
        how = "right in time" if self.timed else "right"
        note = f"{half.answered} of {half.length} answered, {half.scored} {how}"
        return replace(result, note=note, counting=counting).scoring(share_of(counting))

    @abstractmethod
    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        """Those that give the mark, out of one or more."""

    @abstractmethod
    def conclude(self, so_far: Result, finished: Sequence[Round], *, final: bool) -> Result:
        """Adds the note, and when it was done."""


@dataclass(frozen=True, kw_only=True)
class ToGoal(Scheme):
    """The later half of the rounds gives the mark, until that reaches the goal."""

    #: In per cent.
    goal: int

    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        halves = [later_half(rounds[: n + 1]) for n in range(len(rounds))]
        return next((one for one in halves if 100 * share_of(one) >= self.goal), halves[-1])

    def met_in(self, finished: Sequence[Round]) -> Round | None:
        counting = self.counting(finished)
        return counting[-1] if 100 * share_of(counting) >= self.goal else None

    def conclude(self, so_far: Result, finished: Sequence[Round], *, final: bool) -> Result:
        if met := self.met_in(finished):
            return replace(so_far, note="Goal met", done_at=met.finished_at, can_go_on=False)
        if not so_far.can_go_on:
            return replace(so_far, note="Goal not met", done_at=finished[-1].finished_at)
        return replace(so_far, note="Goal not met" if final else "Goal not met yet")


@dataclass(frozen=True, kw_only=True)
class ByAttempt(Scheme):
    """One attempt gives the mark, or all of them together."""

    #: best, first, latest or average.
    counts: str

    def counting(self, rounds: Sequence[Round]) -> Sequence[Round]:
        ways = {"best": [best_of(rounds)], "first": rounds[:1], "latest": rounds[-1:]}
        return ways.get(self.counts, rounds)

    def conclude(self, so_far: Result, finished: Sequence[Round], *, final: bool) -> Result:
        counting = so_far.counting
        note = f"{sum(one.scored for one in counting)} of {sum(one.length for one in counting)}"
        return replace(so_far, note=note, done_at=counting[-1].finished_at)


def best_of(rounds: Sequence[Round]) -> Round:
    return max(rounds, key=lambda one: one.scored)


def later_half(rounds: Sequence[Round]) -> Sequence[Round]:
    """Early rounds drop out as a pupil learns, and a lucky one weighs less the more there are.

    >>> [later_half("abcde"[:n]) for n in range(1, 6)]
    ['a', 'b', 'bc', 'cd', 'cde']
    """
    return rounds[len(rounds) // 2 :]
