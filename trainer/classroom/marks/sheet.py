"""A class's marks in lines and columns. Its page, its files and the reports all read this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import select

from trainer.classroom import enrolments
from trainer.classroom.assignment_types.catalogue import type_of
from trainer.classroom.enrolments import Member
from trainer.classroom.gradebook.book import Gradebook, leavers_of
from trainer.classroom.ordering import in_order
from trainer.classroom.tables.assignments import Assignment, Leaver
from trainer.classroom.tables.classes import Classroom
from trainer.classroom.tables.marks import OwnColumn, TeacherMark
from trainer.core.site import db
from trainer.marking.results import EXCUSED, Result, average, percent

Column = Assignment | OwnColumn


@dataclass(frozen=True)
class Cell:
    column: Column
    result: Result
    given: TeacherMark | None = None
    #: Its time is up: it has closed for this pupil, or is overdue.
    over: bool = False

    @property
    def missed(self) -> bool:
        return self.over and not self.result.settled

    @property
    def counts_as(self) -> int | None:
        """In the overall mark. None if it is left out."""
        if self.result.mark is None and self.missed and has_marks(self.column):
            return 0
        return self.result.mark

    @property
    def reason(self) -> str:
        """The teacher's own note."""
        return self.given.note if self.given else ""


@dataclass(frozen=True)
class Line:
    """One pupil's cells, by the id of their column."""

    cells: Mapping[str, Cell]

    @property
    def work(self) -> list[Cell]:
        """What was asked of them here."""
        cells = self.cells.values()
        return [one for one in cells if isinstance(one.column, Assignment) if not one.result.exempt]

    @property
    def done(self) -> list[Cell]:
        return [cell for cell in self.work if cell.result.done]

    @cached_property
    def overall(self) -> int | None:
        """The macro `overall_rule` states this rule."""
        counted = ((cell.counts_as, cell.column.weight) for cell in self.cells.values())
        marks = [mark for mark, weight in counted if mark is not None for _ in range(weight)]
        return average(marks) if marks else None


class Sheet:
    """In the same few queries however many pupils there are."""

    def __init__(self, classroom: Classroom, members: Sequence[Member] | None = None) -> None:
        self.classroom = classroom
        self.members = in_order(enrolments.members(classroom)) if members is None else members
        self.book = Gradebook.of_class(classroom, self.members)
        own = select(OwnColumn).filter_by(class_id=classroom.id).order_by(OwnColumn.added_at)
        self.own_columns = db().scalars(own).all()
        self.columns: list[Column] = [*self.book.assignments, *self.own_columns]
        ids = [column.id for column in self.columns]
        given = select(TeacherMark).where(
            TeacherMark.assignment_id.in_(ids) | TeacherMark.column_id.in_(ids)
        )
        self._given = {
            (one.assignment_id or one.column_id, one.enrolment_id or one.leaver_id): one
            for one in db().scalars(given.order_by(TeacherMark.at))
        }

    @cached_property
    def lines(self) -> list[tuple[Member, Line]]:
        return [(pupil, self._line(pupil)) for pupil in self.members]

    @cached_property
    def leavers(self) -> list[tuple[Leaver, Line]]:
        """Work that they still had time for when they left is not missed."""
        return [(leaver, self._leavers_line(leaver)) for leaver in leavers_of(self.classroom)]

    @property
    def marked_columns(self) -> list[Column]:
        return [column for column in self.columns if has_marks(column)]

    @property
    def counted_columns(self) -> list[Column]:
        """Those that make the overall mark."""
        return [column for column in self.marked_columns if column.weight]

    def average(self, column: Column | None = None) -> int | None:
        """Of the marks that there are in a column, or of the overall marks."""
        lines = (line for _, line in self.lines)
        marks = (one.cells[column.id].result.mark if column else one.overall for one in lines)
        return average(found) if (found := [mark for mark in marks if mark is not None]) else None

    def _line(self, pupil: Member) -> Line:
        cells, enrolment = {}, pupil.enrolment
        for work in self.book.assignments:
            result = self.book.result(work, enrolment)
            over = self.book.is_fixed(work, enrolment) or bool(result.lateness)
            cells[work.id] = Cell(work, result, self._given.get((work.id, enrolment.id)), over)
        return Line(cells | self._own_cells(enrolment.id))

    def _leavers_line(self, leaver: Leaver) -> Line:
        cells = {}
        for work in self.book.assignments:
            result, given = leaver.result(work) or Result(""), self._given.get((work.id, leaver.id))
            mark = int(given.score or 0) if given else None
            closed = bool(work.fixed_at and leaver.at and work.fixed_at <= leaver.at)
            over = work.id in leaver.results and (closed or bool(result.lateness))
            cells[work.id] = Cell(work, result.with_override(mark), given, over)
        return Line(cells | self._own_cells(leaver.id))

    def _own_cells(self, owner_id: str) -> dict[str, Cell]:
        pairs = ((column, self._given.get((column.id, owner_id))) for column in self.own_columns)
        return {one.id: Cell(one, _own_result(one, given), given) for one, given in pairs}


def _own_result(column: OwnColumn, given: TeacherMark | None) -> Result:
    if given and given.excused:
        return Result.not_asked(EXCUSED)
    if given is None or given.score is None:
        return Result("")
    mark = percent(round(100 * given.score), 100 * column.out_of)
    return Result(f"{given.score:g} of {column.out_of}", mark=mark)


def has_marks(column: Column) -> bool:
    return isinstance(column, OwnColumn) or (type_of(column).earns_mark and not column.optional)
