"""Marks that a teacher gives: in a column of their own, or in place of what some work earned."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Select, func, select, update
from sqlalchemy.orm import Mapped, mapped_column

from trainer.classroom.tables.assignments import Assignment, Leaver
from trainer.classroom.tables.classes import ClassId, Enrolment, EnrolmentId
from trainer.core import clock
from trainer.core.site import db
from trainer.core.tables import Base, OpaqueId


class OwnColumn(Base):
    """For something that was not done here, such as a paper test."""

    __tablename__ = "own_columns"

    id: Mapped[OpaqueId]
    class_id: Mapped[ClassId] = mapped_column(index=True)
    title: Mapped[str]
    out_of: Mapped[int]
    #: How many times it counts in the overall mark.
    weight: Mapped[int] = mapped_column(default=1)
    added_at: Mapped[datetime] = mapped_column(default=clock.now)


def _owner(table: str) -> Any:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


class TeacherMark(Base):
    """A merge can leave a pupil with two for one column. Then the later holds."""

    __tablename__ = "teacher_marks"

    id: Mapped[int] = mapped_column(primary_key=True)
    # What it is for: one of these.
    assignment_id: Mapped[str | None] = _owner("assignments")
    column_id: Mapped[str | None] = _owner("own_columns")
    # Whose it is: one of these.
    enrolment_id: Mapped[EnrolmentId | None] = mapped_column("place_id", index=True)
    leaver_id: Mapped[str | None] = _owner("leavers")
    #: Out of 100 for an assignment. Only an own column can have none, or excuse a pupil here.
    score: Mapped[float | None]
    excused: Mapped[bool] = mapped_column(default=False)
    #: It may name a classmate, so it stays off reports and pupils' pages.
    note: Mapped[str] = mapped_column(default="")
    at: Mapped[datetime] = mapped_column(default=clock.now)


def overrides(
    assignment_ids: Collection[str], enrolment_ids: Collection[str]
) -> dict[tuple[str, str], int]:
    """By the ids of the assignment and the place."""
    given = select(TeacherMark.assignment_id, TeacherMark.enrolment_id, TeacherMark.score).where(
        TeacherMark.assignment_id.in_(assignment_ids), TeacherMark.enrolment_id.in_(enrolment_ids)
    )
    rows: Any = db().execute(given.order_by(TeacherMark.at)) if assignment_ids else ()
    return {(work, enrolment): int(score) for work, enrolment, score in rows}


def has_teacher_marks(enrolment: Enrolment) -> bool:
    return bool(db().scalar(select(TeacherMark.id).filter_by(enrolment_id=enrolment.id).limit(1)))


def leave_behind(enrolment: Enrolment, leaver: Leaver) -> None:
    """They stay with the class, since the place is going elsewhere or being deleted."""
    db().flush()
    held = update(TeacherMark).filter_by(enrolment_id=enrolment.id)
    db().execute(held.values(enrolment_id=None, leaver_id=leaver.id))


def take_back(enrolment: Enrolment, leaver: Leaver) -> None:
    held = update(TeacherMark).filter_by(leaver_id=leaver.id)
    db().execute(held.values(enrolment_id=enrolment.id, leaver_id=None))


def teacher_marks_of(player_id: int) -> Select[*tuple[Any, ...]]:
    """For their download, with those in classes that they have left."""
    title = func.coalesce(OwnColumn.title, Assignment.title).label("title")
    out_of = func.coalesce(OwnColumn.out_of, 100).label("out_of")
    return (
        select(title, TeacherMark.score, out_of, TeacherMark.excused)
        .add_columns(TeacherMark.note, TeacherMark.at)
        .select_from(TeacherMark)
        .outerjoin(OwnColumn)
        .outerjoin(Assignment, Assignment.id == TeacherMark.assignment_id)
        .outerjoin(Leaver, Leaver.id == TeacherMark.leaver_id)
        .join(
            Enrolment, Enrolment.id == func.coalesce(TeacherMark.enrolment_id, Leaver.enrolment_id)
        )
        .where(Enrolment.player_id == player_id)
        .order_by(TeacherMark.at)
    )
