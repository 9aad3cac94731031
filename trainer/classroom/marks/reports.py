"""One page about each pupil, for their family. It only picks from the gradebook and the grid."""

from collections import defaultdict
from dataclasses import dataclass

from flask import render_template, request

from trainer.classroom import enrolments
from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.enrolments import Member
from trainer.classroom.marks.sheet import Cell, Line, Sheet
from trainer.classroom.marks.topics import TopicGrid
from trainer.classroom.tables.assignments import Assignment
from trainer.core import clock
from trainer.drills.catalogue import title_of
from trainer.marking.results import EXCUSED
from trainer.marking.topics import Level


@dataclass(frozen=True)
class Report:
    pupil: Member
    line: Line
    #: The titles of the topics at each level, the weakest first.
    topics: dict[str, list[str]]

    @property
    def missed(self) -> list[Cell]:
        return [cell for cell in self.line.work if cell.missed]

    @property
    def to_do(self) -> list[Cell]:
        """Whether or not it is overdue."""
        return [cell for cell in self.line.work if cell.result.to_do]

    @property
    def excused(self) -> list[Cell]:
        return [cell for cell in self.line.cells.values() if cell.result.exempt == EXCUSED]

    @property
    def minutes(self) -> int:
        return round(sum(cell.result.spent_ms for cell in self.line.work) / 60_000)

    @property
    def marks(self) -> list[Cell]:
        """Those that count, in the gradebook's order, so the teacher's own columns are last."""
        cells = self.line.cells.values()
        return [cell for cell in cells if cell.counts_as is not None and cell.column.weight]

    @property
    def checks(self) -> list[tuple[str, int | None, int | None]]:
        """The first and latest mark, in each topic that has had two finished checks."""
        taken = defaultdict(list)
        for cell in self.line.done:
            work = cell.column
            if isinstance(work, Assignment) and type_of(work).is_test:
                when = cell.result.done_at or work.opened_at
                taken[work.kind, work.bits].append((when, work.number, cell.result.mark))
        return [
            (title_of(*topic), min(marks)[-1], max(marks)[-1])
            for topic, marks in taken.items()
            if len(marks) > 1
        ]


@class_pages.get("/reports")
def reports() -> str:
    """The whole class's, or with `?pupil=` one pupil's."""
    classroom, enrolment_id = this_class(), request.args.get("pupil")
    gradebook = Sheet(
        classroom, [enrolments.member(classroom, enrolment_id)] if enrolment_id else None
    )
    grid = TopicGrid(gradebook.book)

    def topics(pupil: Member) -> dict[str, list[str]]:
        known = Level.STRONG, Level.PARTLY, Level.WEAK
        return {
            one: [topic.title for topic in grid.topics_at(pupil.enrolment, one)] for one in known
        }

    found = [Report(pupil, line, topics(pupil)) for pupil, line in gradebook.lines]
    return render_template("classroom/reports.html", reports=found, today=clock.today())
