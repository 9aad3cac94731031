"""One page about each pupil, for their family. It only picks from the gradebook and the grid."""

from dataclasses import dataclass

from flask import render_template, request

from trainer.classroom import enrolments
from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.enrolments import Member
from trainer.classroom.gradebook.book import Cell, Gradebook, Line
from trainer.classroom.marks.topics import TopicGrid
from trainer.classroom.ordering import in_order
from trainer.core import clock
from trainer.drills.catalogue import title_of
from trainer.marking.results import Exemption
from trainer.marking.summaries import FirstAndLatest
from trainer.marking.topics import Level


@dataclass(frozen=True)
class Report:
    pupil: Member
    line: Line
    #: The titles of the topics at each level, the weakest first.
    topics: dict[str, list[str]]
    #: For each topic whose check they have taken twice, its title.
    checks: list[tuple[str, FirstAndLatest]]

    @property
    def missed(self) -> list[Cell]:
        return [cell for cell in self.line.asked if cell.result.missed]

    @property
    def to_do(self) -> list[Cell]:
        """Whether or not it is overdue."""
        return [cell for cell in self.line.asked if cell.result.to_do]

    @property
    def excused(self) -> list[Cell]:
        return [
            cell for cell in self.line.cells.values() if cell.result.exempt is Exemption.EXCUSED
        ]

    @property
    def minutes(self) -> int:
        return round(sum(cell.result.spent_ms for cell in self.line.asked) / 60_000)

    @property
    def marks(self) -> list[Cell]:
        """Those that count, in the gradebook's order, so the teacher's own columns are last."""
        cells = self.line.cells.values()
        return [cell for cell in cells if cell.result.counts_as is not None and cell.column.weight]


@class_pages.get("/reports")
def reports() -> str:
    """The whole class's, or with `?pupil=` one pupil's."""
    classroom, enrolment_id = this_class(), request.args.get("pupil")
    if enrolment_id:
        members = [enrolments.member(classroom, enrolment_id)]
    else:
        members = in_order(enrolments.members(classroom))
    book = Gradebook.of_class(classroom, members)
    grid = TopicGrid(book)

    def checks(pupil: Member) -> list[tuple[str, FirstAndLatest]]:
        sat = book.checks(pupil.enrolment).items()
        return [(title_of(*topic), marks) for topic, marks in sat if marks.latest is not None]

    def topics(pupil: Member) -> dict[str, list[str]]:
        known = Level.STRONG, Level.PARTLY, Level.WEAK
        return {
            one: [topic.title for topic in grid.topics_at(pupil.enrolment, one)] for one in known
        }

    found = [Report(one, line, topics(one), checks(one)) for one, line in book.lines(members)]
    return render_template("classroom/reports.html", reports=found, today=clock.today())
