"""What becomes of marks when a pupil leaves, comes back or is merged.

Call these in `writing()`, with each class locked.
"""

from sqlalchemy import delete, select, update

from trainer.classroom.gradebook import entries
from trainer.classroom.gradebook.book import Gradebook, assignments_of
from trainer.classroom.tables.assignments import Attempt
from trainer.classroom.tables.classes import Classroom, Enrolment, FormerClass, JoinRequest
from trainer.classroom.tables.marks import Entry
from trainer.core import clock
from trainer.core.site import db
from trainer.marking import rules
from trainer.marking.results import Result

_ABOUT_THE_PUPIL = "player_id", "name", "school_id", "email", "target_ms"


def leave(classroom: Classroom, enrolment: Enrolment, moved_to: str | None = None) -> None:
    """Fixes their results. The class forgets them, unless they did work or had a decision made.

    One who is moved may come back, so work that they missed keeps them too.
    """
    book = Gradebook.of_enrolments(classroom, [enrolment])
    overalls = book.overalls()
    missed = any(cell.result.missed for cell in book.line(enrolment).asked)
    still_open = [
        one for one in book.assignments if not rules.is_closed(book.case(one, enrolment), book.now)
    ]
    enrolment.left_at, enrolment.moved_to, enrolment.seen_at = clock.now(), moved_to, None
    db().execute(delete(JoinRequest).filter_by(enrolment_id=enrolment.id))
    entries.fix(still_open, [enrolment], overalls)
    if not ((moved_to and missed) or any(map(_is_worth_keeping, _entries_of(enrolment)))):
        db().delete(enrolment)
    db().flush()


def earlier_enrolment(classroom: Classroom, player_id: int | None) -> Enrolment | None:
    """The one that they had when they last left this class."""
    theirs = select(Enrolment).filter_by(class_id=classroom.id, player_id=player_id)
    return db().scalar(theirs.where(~Enrolment.is_current()).order_by(Enrolment.left_at.desc()))


def rejoin(classroom: Classroom, enrolment: Enrolment) -> None:
    """What was asked of them before still is. What fell due while they were away is not."""
    enrolment.joined_at, enrolment.left_at, enrolment.moved_to = clock.now(), None, None
    for entry in _entries_of(enrolment):
        if entry.fixed and not Result.from_json(entry.fixed).exempt:
            entry.owed = True
    entries.release(assignments_of(classroom), [enrolment], flag_late=False)


def move(classroom: Classroom, enrolment: Enrolment, target: Classroom) -> None:
    """The pupil's id is in their addresses, so it goes with them. A copy keeps their marks here."""
    about = {name: getattr(enrolment, name) for name in _ABOUT_THE_PUPIL}
    staying = Enrolment(class_id=classroom.id, joined_at=enrolment.joined_at, **about)
    enrolment.class_id = target.id
    db().execute(delete(JoinRequest).filter_by(enrolment_id=enrolment.id))
    db().add(staying)
    _hand_over(enrolment, staying)
    leave(classroom, staying, target.name)
    db().merge(FormerClass(class_id=classroom.id, player_id=enrolment.player_id))
    if earlier := earlier_enrolment(target, enrolment.player_id):
        _hand_over(earlier, enrolment)
        db().delete(earlier)
    rejoin(target, enrolment)


def merge(classroom: Classroom, kept: Enrolment, other: Enrolment) -> None:
    """For two enrolments of one pupil. The rounds of both count, and `other` is deleted.

    Where the teacher has marked or excused both, the decision about `kept` wins, and excusing
    `other` takes no mark from `kept`. The longer extension holds.
    """
    ours = {(one.assignment_id, one.column_id): one for one in _entries_of(kept)}
    cells = Gradebook(assignments_of(classroom), [kept]).line(kept).cells
    marked = {key for key, cell in cells.items() if cell.result.mark is not None}
    both = {}
    for theirs in _entries_of(other):
        # Whether they had a fair chance goes by the one that is kept.
        theirs.spared = False
        if theirs.excused and theirs.assignment_id in marked:
            theirs.excused, theirs.score, theirs.note, theirs.marked_at = False, None, "", None
        if own := ours.get((theirs.assignment_id, theirs.column_id)):
            both[own.assignment_id] = own, _take_in(own, theirs)
            db().delete(theirs)
    _hand_over(other, kept)
    kept.joined_at = min(kept.joined_at, other.joined_at)
    db().delete(other)
    book = Gradebook(assignments_of(classroom), [kept])
    for assignment in book.assignments:
        entry, begun = both.get(assignment.id, (None, []))
        if entry and begun:
            entries.store(entry, _combined(book.case(assignment, kept), begun))
    entries.release(book.assignments, [kept], flag_late=False)


def _take_in(own: Entry, theirs: Entry) -> list[Result]:
    """Returns those of the two fixed results in which there is any work."""
    if not (own.excused or own.marked_at):
        own.excused, own.score, own.note = theirs.excused, theirs.score, theirs.note
        own.marked_at = theirs.marked_at
    for flag in ("chosen", "owed", "late_accepted"):
        setattr(own, flag, getattr(own, flag) or getattr(theirs, flag))
    own.extended_to = max(filter(None, (own.extended_to, theirs.extended_to)), default=None)
    fixed = [Result.from_json(one.fixed) for one in (own, theirs) if one.fixed]
    if fixed:
        entries.store(own, fixed[0])
    return [one for one in fixed if one.begun]


def _combined(case: rules.Case, begun: list[Result]) -> Result:
    best = max(begun, key=lambda one: (not one.exempt, one.share or 0, bool(one.done_at)))
    rounds = sorted((each for one in begun for each in one.rounds), key=lambda r: r.started_at)
    return best if rounds == best.rounds else rules.fix_again(case, best, rounds, clock.now())


def _is_worth_keeping(entry: Entry) -> bool:
    begun = entry.fixed and Result.from_json(entry.fixed).begun
    return bool(begun or entry.marked_at or entry.excused or entry.extended_to)


def _entries_of(enrolment: Enrolment) -> list[Entry]:
    return list(db().scalars(select(Entry).filter_by(enrolment_id=enrolment.id)))


def _hand_over(giver: Enrolment, taker: Enrolment) -> None:
    db().flush()
    for table in (Attempt, Entry):
        db().execute(update(table).filter_by(enrolment_id=giver.id).values(enrolment_id=taker.id))
