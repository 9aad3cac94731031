"""Three ready lessons. With five minutes to arrive and sign in, each fills fifty."""

from dataclasses import dataclass
from typing import Any

from game import Grade, coached_deals
from trainer.classroom.assignments.rounds import Check, DrillToGoal
from trainer.classroom.assignments.tables import Assignment
from trainer.classroom.assignments.tasks import Deal, Sections, task_of


@dataclass(frozen=True)
class Step:
    minutes: int
    title: str
    #: The columns of its assignment.
    columns: dict[str, Any]


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    aim: str
    steps: tuple[Step, ...]
    #: Minutes, before the first step.
    arriving: int = 5

    def assignments(self) -> list[Assignment]:
        made = (Assignment(lesson=self.name, title=s.title, **s.columns) for s in self.steps)
        return [assignment for assignment in made if task_of(assignment).available]


def _read(minutes: int, title: str, *slugs: str) -> Step:
    return Step(minutes, f"Tutorial: {title}", {"task": Sections.name, "slugs": list(slugs)})


def _drill(minutes: int, title: str, kind: str, bits: int, length: int) -> Step:
    columns = {"task": DrillToGoal.name, "kind": kind, "bits": bits, "length": length, "goal": 80}
    return Step(minutes, f"Practise: {title}", columns)


def _between_checks(title: str, kind: str, *steps: Step) -> tuple[Step, ...]:
    """The same check before and after shows what the lesson did."""
    columns = {"task": Check.name, "kind": kind, "bits": 8, "length": 8, "attempts": 1}
    first, last = (Step(5, f"{which} check: {title}", columns) for which in ("Opening", "Closing"))
    return first, *steps, last


_SHORT_GAME = {"task": Deal.name, "deal": coached_deals(Grade.GENTLE)[0], "game": "short"}

LESSONS = {
    lesson.name: lesson
    for lesson in (
        Lesson(
            "binary",
            "1. Binary",
            "Turn a byte into decimal (denary) and back, by place value.",
            _between_checks(
                "binary to decimal",
                "bin-dec",
                _read(10, "bits and place value", "bits"),
                _drill(7, "four bits to decimal", "bin-dec", 4, 20),
                _drill(9, "a byte to decimal", "bin-dec", 8, 10),
                _drill(9, "decimal to a byte", "dec-bin", 8, 10),
            ),
        ),
        Lesson(
            "hex",
            "2. Hex",
            "See four bits as one hex digit, and a byte as two.",
            _between_checks(
                "binary to hex",
                "bin-hex",
                _read(8, "reading a glyph", "glyph"),
                _drill(7, "the sixteen values", "value", 4, 30),
                _drill(6, "four bits to hex", "bin-hex", 4, 20),
                _drill(7, "a byte to hex", "bin-hex", 8, 16),
                _drill(7, "hex to a byte", "hex-bin", 8, 16),
            ),
        ),
        Lesson(
            "sight",
            "3. A byte at sight",
            "Read a whole byte without counting, and use that to win a game.",
            _between_checks(
                "read the byte",
                "byte",
                _drill(6, "the sixty-four cards", "card", 8, 20),
                _drill(7, "all eight spokes", "byte", 8, 20),
                _read(10, "how to play", "rules", "table"),
                Step(12, "Play: a short game", _SHORT_GAME),
            ),
        ),
    )
}
