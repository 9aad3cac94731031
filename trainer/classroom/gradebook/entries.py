"""Changes the gradebook's entries. Use it inside `writing()`, with the class locked."""

from collections.abc import Mapping, Sequence
from itertools import product

from sqlalchemy import insert, select

from trainer.classroom.gradebook.book import Column, Gradebook
from trainer.classroom.tables.assignments import Assignment
from trainer.classroom.tables.classes import Enrolment
from trainer.classroom.tables.marks import Entry
from trainer.core import clock
from trainer.core.site import db
from trainer.marking import rules
from trainer.marking.results import Result


class Entries:
    """Those of some pupils in some columns. Asking for one that does not exist makes it."""

    def __init__(self, columns: Sequence[Column], enrolments: Sequence[Enrolment]) -> None:
        theirs = Entry.is_among([one.id for one in columns], [one.id for one in enrolments])
        stored = select(Entry).where(theirs)
        self._entries = {
            (one.assignment_id or one.column_id, one.enrolment_id): one
            for one in db().scalars(stored)
        }

    def has(self, column: Column, enrolment: Enrolment) -> bool:
        return (column.id, enrolment.id) in self._entries

    def of(self, column: Column, enrolment: Enrolment) -> Entry:
        key = column.id, enrolment.id
        if key not in self._entries:
            which = "assignment_id" if isinstance(column, Assignment) else "column_id"
            self._entries[key] = Entry(enrolment_id=enrolment.id, **{which: column.id})
            db().add(self._entries[key])
        return self._entries[key]


def store(entry: Entry, fixed: Result | None) -> None:
    entry.fixed, entry.fixed_at = (fixed.to_json(), clock.now()) if fixed else (None, None)


def fix(
    assignments: Sequence[Assignment],
    enrolments: Sequence[Enrolment],
    overalls: Mapping[str, int | None] | None = None,
) -> None:
    """Stores the results of those that have just closed for these pupils.

    Pass only what was open a moment ago: a pupil who joined after it closed must get nothing.
    If they may have had time left, pass `Gradebook.overalls` from that moment too.
    """
    book, entries = Gradebook(assignments, enrolments), Entries(assignments, enrolments)
    new = []
    for assignment, pupil in product(assignments, enrolments):
        case = book.case(assignment, pupil)
        if case.record.fixed or not rules.is_closed(case, book.now):
            continue
        overall = overalls[pupil.id] if overalls else None
        if (fixed := rules.fix(case, book.work(assignment, pupil), book.now, overall)) is None:
            continue
        if entries.has(assignment, pupil):
            store(entries.of(assignment, pupil), fixed)
        else:
            key = {"assignment_id": assignment.id, "enrolment_id": pupil.id}
            new.append(key | {"fixed": fixed.to_json(), "fixed_at": book.now})
    if new:
        # In one statement, as ending a lesson makes one for nearly every pupil and assignment.
        db().execute(insert(Entry), new)


def release(
    assignments: Sequence[Assignment], enrolments: Sequence[Enrolment], *, flag_late: bool
) -> None:
    """Drops the fixed results of those that are open again, so all the pupils' work counts."""
    book, entries = Gradebook(assignments, enrolments), Entries(assignments, enrolments)
    for pair in product(assignments, enrolments):
        case = book.case(*pair)
        if case.record.fixed and not rules.is_closed(case, book.now):
            entry = entries.of(*pair)
            if flag_late and not entry.excused and rules.late_work(case, book.work(*pair)):
                entry.late_accepted = True
            entry.spared = entry.spared or rules.stays_spared(case, book.now)
            store(entry, None)
