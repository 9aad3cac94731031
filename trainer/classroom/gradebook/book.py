"""Loads what the rules of marking need, in the same few queries however many pupils there are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, Self

from sqlalchemy import exists, select

from trainer.classroom.assignment_types.catalogue import type_of, work_of
from trainer.classroom.enrolments import Member
from trainer.classroom.tables.assignments import Assignment
from trainer.classroom.tables.classes import Classroom, Enrolment
from trainer.classroom.tables.marks import Entry, OwnColumn
from trainer.core import clock
from trainer.core.site import db
from trainer.core.tables import columns_except
from trainer.marking import rules, summaries
from trainer.marking.results import NOT_STARTED, Result
from trainer.marking.rules import Case, Membership, Record

Column = Assignment | OwnColumn
_NOTHING_STORED = Record()


def assignments_of(classroom: Classroom) -> Sequence[Assignment]:
    found = select(Assignment).filter_by(class_id=classroom.id).order_by(Assignment.number)
    return db().scalars(found).all()


def open_assignments(classroom: Classroom) -> list[Assignment]:
    """Those that anyone in it is offered now, if only because they were given longer."""
    if classroom.archived:
        return []
    extended = (Entry.assignment_id == Assignment.id) & Entry.is_extended() & Entry.fixed.is_(None)
    extended &= ~Entry.excused
    found = select(Assignment).filter_by(class_id=classroom.id)
    found = found.where(Assignment.closed_at.is_(None) | exists().where(extended))
    return [one for one in db().scalars(found) if one.has_opened and type_of(one).available]


def has_marks(column: Column) -> bool:
    return isinstance(column, OwnColumn) or (type_of(column).earns_mark and not column.optional)


class Cell(NamedTuple):
    column: Column
    result: Result


@dataclass(frozen=True)
class Line:
    """One pupil's cells, by the id of their column."""

    cells: Mapping[str, Cell]

    @property
    def asked(self) -> list[Cell]:
        """The assignments that they were to do."""
        cells = self.cells.values()
        return [one for one in cells if isinstance(one.column, Assignment) if not one.result.exempt]

    @property
    def done(self) -> list[Cell]:
        return [cell for cell in self.asked if cell.result.done]

    @cached_property
    def overall(self) -> int | None:
        return summaries.overall((result, column.weight) for column, result in self.cells.values())


class Gradebook:
    """Some pupils' results in some columns, as they are when it is made."""

    def __init__(
        self,
        assignments: Sequence[Assignment],
        enrolments: Sequence[Enrolment],
        own_columns: Sequence[OwnColumn] = (),
    ) -> None:
        self.assignments, self.enrolments, self.own_columns = assignments, enrolments, own_columns
        self.columns: list[Column] = [*assignments, *own_columns]
        self.now = clock.now()
        self._rules = {one.id: type_of(one).marking_rule() for one in assignments}
        self._memberships = {one.id: Membership(one.joined_at, one.left_at) for one in enrolments}
        self._records = _records(self.columns, enrolments)
        self._lines: dict[str, Line] = {}
        self._results: dict[tuple[str, str], Result] = {}

    @classmethod
    def of_class(cls, classroom: Classroom, members: Sequence[Member]) -> Self:
        return cls.of_enrolments(classroom, [pupil.enrolment for pupil in members])

    @classmethod
    def of_enrolments(cls, classroom: Classroom, enrolments: Sequence[Enrolment]) -> Self:
        own = select(OwnColumn).filter_by(class_id=classroom.id).order_by(OwnColumn.added_at)
        return cls(assignments_of(classroom), enrolments, db().scalars(own).all())

    def result(self, column: Column, enrolment: Enrolment) -> Result:
        key = column.id, enrolment.id
        if key not in self._results:
            if isinstance(column, OwnColumn):
                found = rules.own_result(self.record(column, enrolment), column.out_of)
            else:
                work = self._open_work.get(key, NOT_STARTED)
                found = rules.result(self.case(column, enrolment), work, self.now)
            self._results[key] = found
        return self._results[key]

    def earned(self, assignment: Assignment, enrolment: Enrolment) -> Result:
        """Whatever the teacher has put in its place."""
        work = self._open_work.get((assignment.id, enrolment.id), NOT_STARTED)
        return rules.earned(self.case(assignment, enrolment), work, self.now)

    def late(self, column: Column, enrolment: Enrolment) -> Result | None:
        """What accepting their work since it closed would earn, if that would change anything."""
        result = self.result(column, enrolment)
        if isinstance(column, OwnColumn) or enrolment.left_at or result.exempt or not result.closed:
            return None
        return rules.late_work(self.case(column, enrolment), self.work(column, enrolment))

    def record(self, column: Column, enrolment: Enrolment) -> Record:
        return self._records.get((column.id, enrolment.id), _NOTHING_STORED)

    def case(self, assignment: Assignment, enrolment: Enrolment) -> Case:
        record = self.record(assignment, enrolment)
        return Case(self._rules[assignment.id], self._memberships[enrolment.id], record)

    def work(self, assignment: Assignment, enrolment: Enrolment) -> Result:
        """All that they have done at it up to now, even since it closed."""
        key = assignment.id, enrolment.id
        return self._open_work.get(key) or self._closed_work[key]

    @cached_property
    def _open(self) -> list[Assignment]:
        """Those in which some result may still change. The rest need no work to be loaded."""
        extended = {column for (column, _), its in self._records.items() if its.extended_to}
        return [one for one in self.assignments if not one.ended_at or one.id in extended]

    @cached_property
    def _open_work(self) -> dict[tuple[str, str], Result]:
        return work_of(self._open, self.enrolments)

    @cached_property
    def _closed_work(self) -> dict[tuple[str, str], Result]:
        return work_of([one for one in self.assignments if one not in self._open], self.enrolments)

    # A pupil's line

    def line(self, enrolment: Enrolment) -> Line:
        if enrolment.id not in self._lines:
            cells = {one.id: Cell(one, self.result(one, enrolment)) for one in self.columns}
            self._lines[enrolment.id] = Line(cells)
        return self._lines[enrolment.id]

    def lines(self, members: Sequence[Member]) -> list[tuple[Member, Line]]:
        return [(pupil, self.line(pupil.enrolment)) for pupil in members]

    def overalls(self) -> dict[str, int | None]:
        """By the enrolment's id."""
        return {one.id: self.line(one).overall for one in self.enrolments}

    def leavers(self, classroom: Classroom) -> list[tuple[Enrolment, Line]]:
        """The lines, in these same columns, of those who have left."""
        left = select(Enrolment).filter_by(class_id=classroom.id).where(~Enrolment.is_current())
        found = db().scalars(left.order_by(Enrolment.left_at, Enrolment.name)).all()
        book = Gradebook(self.assignments, found, self.own_columns)
        return [(one, book.line(one)) for one in found]

    def checks(self, enrolment: Enrolment) -> dict[tuple[str, int], summaries.FirstAndLatest]:
        """Their first and latest attempts at the set checks of each kind and size."""
        sat: dict[tuple[str, int], list[tuple[datetime, int]]] = {}
        for check in self.assignments:
            if type_of(check).is_test:
                attempts = summaries.attempts(self.result(check, enrolment), check.opened_at)
                sat.setdefault((check.kind, check.bits), []).extend(attempts)
        compared = {topic: summaries.first_and_latest(its) for topic, its in sat.items()}
        return {topic: marks for topic, marks in compared.items() if marks}

    # A column

    @property
    def marked_columns(self) -> list[Column]:
        return [column for column in self.columns if has_marks(column)]

    @property
    def counted_columns(self) -> list[Column]:
        """Those that make the overall mark."""
        return [column for column in self.marked_columns if column.weight]

    def asked(self, assignment: Assignment) -> list[Enrolment]:
        """Those who are to do it, or were."""
        return [one for one in self.enrolments if not self.result(assignment, one).exempt]

    def done(self, assignment: Assignment) -> int:
        return sum(self.result(assignment, one).done for one in self.enrolments)

    def average(self, column: Column | None = None) -> int | None:
        """Of a column, with missed work as 0; or of the overall marks."""
        if column is None:
            return summaries.average(self.line(one).overall for one in self.enrolments)
        return summaries.average(self.result(column, one).counts_as for one in self.enrolments)


def _records(
    columns: Sequence[Column], enrolments: Sequence[Enrolment]
) -> dict[tuple[str, str], Record]:
    if not (columns and enrolments):
        return {}
    theirs = Entry.is_among([one.id for one in columns], [one.id for one in enrolments])
    stored = select(*columns_except(Entry, "id", "marked_at", "fixed_at")).where(theirs)
    return {
        (row.assignment_id or row.column_id, row.enrolment_id): Record(
            chosen=row.chosen,
            owed=row.owed,
            spared=row.spared,
            excused=row.excused,
            extended_to=row.extended_to,
            score=row.score,
            note=row.note,
            late_accepted=row.late_accepted,
            fixed=row.fixed and Result.from_json(row.fixed),
        )
        for row in db().execute(stored)
    }
