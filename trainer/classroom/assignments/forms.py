"""Reads an assignment from the teacher's form, and adds it to a class."""

import secrets
from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, time

from flask import request
from sqlalchemy import func, select

from game import LAST_DEAL, Grade, coached_deals, grade_of
from trainer.classroom.assignments.marking import COUNTS
from trainer.classroom.assignments.tables import CHECK, DEAL, DRILL, SECTIONS, Assignment
from trainer.classroom.assignments.tasks import GAMES, TASKS, usual_title
from trainer.classroom.tables import Classroom
from trainer.core import clock
from trainer.core.body import LONGEST_NAME, clean_name, invalid, typed_number
from trainer.core.errors import Refusal
from trainer.core.site import db
from trainer.drills import running
from trainer.drills.catalogue import kinds
from trainer.practice.model import kind_key
from trainer.tutorial import loaded_sections

MOST_ASSIGNMENTS = 500
MOST_ATTEMPTS = 100
USUAL_GOAL = 80
_END_OF_DAY = time(23, 59, 59)


def new_assignment() -> Assignment:
    assignment = Assignment(task=_choice("task", TASKS))
    if assignment.task == SECTIONS:
        ticked = request.form.getlist("slug")
        assignment.slugs = [section.slug for section in loaded_sections() if section.slug in ticked]
        if not assignment.slugs:
            raise Refusal(422, "invalid", "Tick at least one section.")
    elif assignment.task == DEAL:
        _read_deal(assignment)
    else:
        _read_questions(assignment)
    assignment.title = usual_title(assignment)[:LONGEST_NAME]
    read_terms(assignment)
    return assignment


def read_terms(assignment: Assignment) -> None:
    """What can still be changed once pupils have started."""
    if title := request.form.get("title", "").strip():
        assignment.title = clean_name(title, "title")
    typed = {field: request.form.get(field, "").strip() for field in ("due_date", "due_time")}
    # The fields cannot show seconds, or which of two hours it is when the clocks go back.
    if typed != due_fields(assignment):
        assignment.due_at = _due(*typed.values())
    if assignment.task in (DRILL, CHECK):
        assignment.attempts = _number("attempts", MOST_ATTEMPTS, "The number of attempts")
        assignment.timed = "timed" in request.form
    if assignment.task == DRILL:
        assignment.goal = _number("goal", 100, "The goal") or USUAL_GOAL
    if assignment.task == CHECK:
        assignment.counts = _choice("counts", COUNTS, "best")


def due_fields(assignment: Assignment) -> dict[str, str]:
    """The due date as the form shows it, on this teacher's clock."""
    if assignment.due_at is None:
        return {"due_date": "", "due_time": ""}
    due = assignment.due_at.astimezone(clock.zone())
    hour = "" if due.time() == _END_OF_DAY else f"{due:%H:%M}"
    return {"due_date": due.date().isoformat(), "due_time": hour}


def add(classroom: Classroom, assignments: Sequence[Assignment]) -> None:
    """Inside `writing()`, with the class locked."""
    so_far = select(func.count(), func.coalesce(func.max(Assignment.number), 0))
    count, last = db().execute(so_far.where(Assignment.class_id == classroom.id)).one()
    if count + len(assignments) > MOST_ASSIGNMENTS:
        message = f"A class can have at most {MOST_ASSIGNMENTS} assignments. Delete some old ones."
        raise Refusal(422, "too_many_assignments", message)
    for number, assignment in enumerate(assignments, last + 1):
        assignment.class_id, assignment.number = classroom.id, number
    db().add_all(assignments)


def _read_questions(assignment: Assignment) -> None:
    offered = {kind_key(k.name, bits): (k, bits) for k in kinds().values() for bits in k.widths}
    kind, assignment.bits = offered[_choice("kind", offered)]
    assignment.kind = kind.name
    length = _number("length", running.LONGEST, "The number of questions")
    mode = "check" if assignment.task == CHECK else "practice"
    assignment.length = length or running.usual_length(kind, assignment.bits, mode)


def _read_deal(assignment: Assignment) -> None:
    assignment.game = _choice("game", GAMES, "classic")
    deal = _number("deal", LAST_DEAL, "A deal number")
    if deal and assignment.game != "classic" and not grade_of(deal):
        # The coach would have to solve it afresh for each of thirty pupils, all at once.
        message = f"Deal {deal} is not one of the coached deals. Leave it empty, or choose Classic."
        raise Refusal(422, "invalid", message)
    assignment.deal = deal or secrets.choice(coached_deals(Grade.GENTLE))


def _due(day: str, hour: str) -> datetime | None:
    if not (day or hour):
        return None
    try:
        due = datetime.combine(
            date.fromisoformat(day) if day else clock.today(),
            time.fromisoformat(hour) if hour else _END_OF_DAY,
            clock.zone(),
        )
    except ValueError:
        due = None
    if due is None or not 2000 <= due.year < 2200:
        raise Refusal(422, "invalid", "Give the due date like 2027-03-31, and its time like 15:30.")
    return due.astimezone(UTC)


def _choice(field: str, choices: Collection[str], default: str = "") -> str:
    if (chosen := request.form.get(field, default)) not in choices:
        raise invalid(field, f"one of: {', '.join(choices)}")
    return chosen


def _number(field: str, most: int, what: str) -> int | None:
    typed = request.form.get(field, "").strip().removesuffix("%")
    return typed_number(typed, 1, most, what) if typed else None
