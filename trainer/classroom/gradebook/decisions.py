"""What a teacher decides about one pupil's work. Call these in `writing()`, the class locked."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from trainer.classroom.gradebook import entries
from trainer.classroom.gradebook.book import Column, Gradebook
from trainer.classroom.gradebook.entries import Entries
from trainer.classroom.tables.assignments import Assignment, Attempt
from trainer.classroom.tables.classes import Enrolment
from trainer.classroom.tables.marks import OwnColumn
from trainer.core import clock
from trainer.core.site import db
from trainer.marking import rules
from trainer.marking.rules import Record


def choose(assignments: Sequence[Assignment], pupils: Sequence[Enrolment]) -> None:
    """For new assignments that are only for these pupils."""
    stored = Entries(assignments, pupils)
    for assignment in assignments:
        for pupil in pupils:
            stored.of(assignment, pupil).chosen = True


def arrange(
    assignment: Assignment,
    pupils: Sequence[Enrolment],
    *,
    excused: bool = False,
    extended_to: datetime | None = None,
) -> None:
    """Excuses them or gives them longer. With neither, they are treated like the rest.

    An extension outlasts an excusal, so that undoing the excusal makes no work late.
    """
    before, stored = Gradebook([assignment], pupils), Entries([assignment], pupils)
    was_open = [
        one for one in pupils if not rules.is_closed(before.case(assignment, one), before.now)
    ]
    for pupil in pupils:
        entry = stored.of(assignment, pupil)
        if extended_to or not (excused or entry.excused):
            entry.extended_to = extended_to
        entry.excused = excused
        if extended_to and extended_to > before.now:
            entry.spared = False
        if assignment.for_chosen and not excused:
            # Adding a pupil by name to work that is overdue asks it of them, whenever they joined.
            entry.owed = entry.owed or not entry.chosen
            entry.chosen = True
    entries.release([assignment], pupils, flag_late=False)
    after = Gradebook([assignment], pupils)
    for pupil in pupils:
        case = after.case(assignment, pupil)
        earlier = before.record(assignment, pupil)
        if case.record.fixed and case.record.extended_to != earlier.extended_to:
            redated = rules.redated(case, case.record.fixed, after.now)
            entries.store(stored.of(assignment, pupil), redated)
        elif not (case.record.fixed or pupil in was_open) and rules.is_closed(case, after.now):
            # It was never open to them, so a date that has passed must not make it missed.
            stored.of(assignment, pupil).extended_to = None
    entries.fix([assignment], was_open)


def give_marks(column: Column, given: Mapping[Enrolment, Record]) -> None:
    """Takes each record's score and note, and in an own column whether it excuses the pupil."""
    stored = Entries([column], list(given))
    for pupil, record in given.items():
        entry = stored.of(column, pupil)
        entry.score, entry.note = record.score, record.note
        entry.marked_at = None if record == Record() else clock.now()
        if isinstance(column, OwnColumn):
            entry.excused = record.excused


def void(assignment: Assignment, attempt: Attempt, *, voided: bool) -> None:
    """Or restores it. A fixed result is fixed again from the same rounds."""
    attempt.voided = voided
    pupil = db().get_one(Enrolment, attempt.enrolment_id)
    case = Gradebook([assignment], [pupil]).case(assignment, pupil)
    if (fixed := case.record.fixed) is None:
        return
    rounds = [
        one._replace(voided=voided) if one.drill_id == attempt.drill_id else one
        for one in fixed.rounds
    ]
    if rounds != fixed.rounds:
        entry = Entries([assignment], [pupil]).of(assignment, pupil)
        entries.store(entry, rules.fix_again(case, fixed, rounds, clock.now()))


def accept_late(assignment: Assignment, pupil: Enrolment) -> None:
    if late := Gradebook([assignment], [pupil]).late(assignment, pupil):
        entry = Entries([assignment], [pupil]).of(assignment, pupil)
        entry.late_accepted = True
        entries.store(entry, late)
