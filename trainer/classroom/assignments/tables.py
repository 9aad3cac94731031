"""What a class is set, and the drills that pupils start for it. Marks are derived from these."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from trainer.classroom.tables import ClassId, PlaceId
from trainer.core import clock
from trainer.core.tables import Base, OpaqueId


class Assignment(Base):
    __tablename__ = "assignments"

    id: Mapped[OpaqueId]
    class_id: Mapped[ClassId] = mapped_column(index=True)
    #: Counts up within a class, in the order of setting.
    number: Mapped[int]
    #: The name of its type, in `tasks.TASKS`.
    task: Mapped[str]
    title: Mapped[str]
    #: The ready lesson that it is part of.
    lesson: Mapped[str | None]
    set_at: Mapped[datetime] = mapped_column(default=clock.now)
    due_at: Mapped[datetime | None]
    #: No longer offered to pupils. Its marks stay.
    closed: Mapped[bool] = mapped_column(default=False)

    # Tutorial sections.
    slugs: Mapped[list[Any]] = mapped_column(default=list)

    # A drill or a check.
    kind: Mapped[str] = mapped_column(default="")
    bits: Mapped[int] = mapped_column(default=0)
    length: Mapped[int] = mapped_column(default=0)
    #: An answer scores only if it also came within the pupil's target time.
    timed: Mapped[bool] = mapped_column(default=False)
    #: The percentage that one round of a drill must reach.
    goal: Mapped[int] = mapped_column(default=0)
    #: None for no limit.
    attempts: Mapped[int | None]
    #: Which attempt at a check gives the mark: best, first or latest.
    counts: Mapped[str] = mapped_column(default="best")

    # A deal.
    deal: Mapped[int] = mapped_column(BigInteger, default=0)
    #: classic, coached, or short: a coached game that starts near its end.
    game: Mapped[str] = mapped_column(default="")


class Attempt(Base):
    __tablename__ = "attempts"

    drill_id: Mapped[str] = mapped_column(
        ForeignKey("drills.id", ondelete="CASCADE"), primary_key=True
    )
    assignment_id: Mapped[str] = mapped_column(
        ForeignKey("assignments.id", ondelete="CASCADE"), index=True
    )
    place_id: Mapped[PlaceId] = mapped_column(index=True)
    #: It gives no mark and uses up no attempt.
    voided: Mapped[bool] = mapped_column(default=False)
