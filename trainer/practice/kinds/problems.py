"""What the kinds share whose question, working and slips all follow from a few numbers."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from trainer.practice.answers import Several
from trainer.practice.causes import Slip, cause
from trainer.practice.kind import Draw, Explanation, Kind, Question
from trainer.practice.room import Line, Room

ARITHMETIC = "Binary arithmetic"
SIGNED = "Negatives and fractions"
DATA = "Sizes, text and colour"
PROGRAMMING = "Programming"


@dataclass(frozen=True, kw_only=True)
class Problem(Question):
    """A question, with all that is said about it."""

    #: What follows the answer.
    working: str
    #: Simplest first.
    slips: Sequence[Slip]
    #: Takes the place of the figure while the learner is aided.
    aid: Markup | str = ""
    #: The figure that goes with the working, if not the aid or the question's own.
    worked: Markup | str = ""


class ProblemKind(Kind):
    """An item is its part and then its numbers, in decimal: `signed:200:100`."""

    #: Its effort, whatever the size.
    takes: float

    @abstractmethod
    def numbers(self, part: str, draw: Draw) -> Sequence[int]: ...

    @abstractmethod
    def problem(self, part: str, numbers: Sequence[int]) -> Problem: ...

    def effort(self, bits: int) -> float:
        return self.takes

    def make(self, draw: Draw, bits: int) -> str:
        part = draw.part()
        return ":".join([part, *(f"{number:d}" for number in self.numbers(part, draw))])

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        problem = _problem(self, item)
        return replace(problem, figure=problem.aid) if aided and problem.aid else problem

    def explain(self, item: str, bits: int, given: Any) -> Explanation:
        problem = _problem(self, item)
        opening = "Answer:" if isinstance(problem.notation, Several) else "It is"
        return Explanation(
            f"{opening} `{problem.notation.show(problem.answer)}`. {problem.working}",
            cause(problem.answer, given, problem.slips),
            problem.worked or problem.aid or problem.figure,
        )


# One item is asked, judged and explained in quick succession.
@lru_cache(maxsize=64)
def _problem(kind: ProblemKind, item: str) -> Problem:
    part, *numbers = item.split(":")
    return kind.problem(part, [int(number) for number in numbers])


def steps(*lines: tuple[str, object]) -> Room:
    """Room for a longer sum: each step's label, and what it comes to."""
    return Room(lines=tuple(Line(label, str(result)) for label, result in lines))
