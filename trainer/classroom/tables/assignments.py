"""What a class is set and for whom, the drills that pupils start for it, and the fixed marks."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from trainer.classroom.tables.classes import ClassId, Enrolment, EnrolmentId
from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.core.pages import when
from trainer.core.tables import Base, OpaqueId
from trainer.marking.results import EXCUSED, Result


class Assignment(Base):
    __tablename__ = "assignments"
    __table_args__ = (Index(None, "class_id", "fixed_at", "number"),)

    id: Mapped[OpaqueId]
    class_id: Mapped[ClassId]
    #: Counts up within a class, in the order of setting.
    number: Mapped[int]
    #: The name of its type, in `catalogue.TYPES`.
    type_name: Mapped[str] = mapped_column("task")
    title: Mapped[str]
    #: The ready lesson that it is part of.
    lesson: Mapped[str | None]
    set_at: Mapped[datetime] = mapped_column(default=clock.now)
    #: Until then, pupils know nothing of it.
    opens_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]
    #: It is only for the pupils whose `Arrangement` says so.
    for_chosen: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: Offered to whoever has time. It gives no mark, and nobody can miss it.
    optional: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: How many times it counts in the overall mark.
    weight: Mapped[int] = mapped_column(default=1, server_default="1")
    #: By its teacher. Call `closing.settle` after changing this.
    closed: Mapped[bool] = mapped_column(default=False)
    #: Set while it is closed or its class archived. It is not offered, and its marks are stored.
    fixed_at: Mapped[datetime | None]
    #: It keeps the first release's questions and rules of marking: see `catalogue.type_of`.
    set_before_upgrade: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: It closed before marks were stored, so it keeps them and its exported notes as they were.
    closed_before_upgrade: Mapped[bool] = mapped_column(default=False, server_default=false())

    # Tutorial sections.
    slugs: Mapped[list[Any]] = mapped_column(default=list)

    # A drill or a check. A mix is stored as `catalogue.name_of` gives it.
    kind: Mapped[str] = mapped_column(default="")
    bits: Mapped[int] = mapped_column(default=0)
    length: Mapped[int] = mapped_column(default=0)
    #: The secret from which its questions are made.
    paper: Mapped[int] = mapped_column(BigInteger, default=0, server_default="0")
    #: An answer scores only if it also came within the pupil's target time.
    timed: Mapped[bool] = mapped_column(default=False)
    #: The percentage that a drill's mark must reach.
    goal: Mapped[int] = mapped_column(default=0)
    #: None for no limit.
    attempts: Mapped[int | None]
    #: Which attempt at a check gives the mark: best, first, latest or average.
    counts: Mapped[str] = mapped_column(default="best")

    # A deal.
    deal: Mapped[int] = mapped_column(BigInteger, default=0)
    #: classic, coached, or short: a coached game that starts near its end.
    game: Mapped[str] = mapped_column(default="")

    @property
    def opened_at(self) -> datetime:
        return self.opens_at or self.set_at

    @property
    def has_opened(self) -> bool:
        return self.opens_at is None or self.opens_at <= (self.fixed_at or clock.now())

    def check_dates(self) -> None:
        if self.opens_at and self.due_at and self.due_at <= self.opens_at:
            message = f"This work would open on {when(self.opens_at)}, after it is due."
            raise Refusal(422, "invalid", f"{message} Change one of the dates.")


class Arrangement(Base):
    """How one assignment differs for one pupil. Call `closing.settle` after changing it."""

    __tablename__ = "arrangements"

    assignment_id: Mapped[str] = mapped_column(
        ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True
    )
    enrolment_id: Mapped[EnrolmentId] = mapped_column("place_id", primary_key=True, index=True)
    #: For work that is `for_chosen`.
    chosen: Mapped[bool] = mapped_column(default=False)
    excused: Mapped[bool] = mapped_column(default=False)
    #: They have been given until then.
    due_at: Mapped[datetime | None]
    #: The work closed for the class within that time, so their own mark is not fixed yet.
    still_open: Mapped[bool] = mapped_column(default=False)


class Attempt(Base):
    __tablename__ = "attempts"

    drill_id: Mapped[str] = mapped_column(
        ForeignKey("drills.id", ondelete="CASCADE"), primary_key=True
    )
    assignment_id: Mapped[str] = mapped_column(
        ForeignKey("assignments.id", ondelete="CASCADE"), index=True
    )
    enrolment_id: Mapped[EnrolmentId] = mapped_column("place_id", index=True)
    #: It gives no mark and uses up no attempt.
    voided: Mapped[bool] = mapped_column(default=False)


class ClosedMark(Base):
    """A pupil's result as it was fixed. For work that is open again, only if it came late."""

    __tablename__ = "closed_marks"

    assignment_id: Mapped[str] = mapped_column(
        ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True
    )
    enrolment_id: Mapped[EnrolmentId] = mapped_column("place_id", primary_key=True, index=True)
    #: `Result.to_json`. Its rounds say how many of each drill's answers had come by then.
    result: Mapped[dict[str, Any]]
    at: Mapped[datetime] = mapped_column(default=clock.now)


class Leaver(Base):
    """The line that a gradebook keeps of a pupil who has moved, or deleted their account."""

    __tablename__ = "leavers"

    id: Mapped[OpaqueId]
    class_id: Mapped[ClassId] = mapped_column(index=True)
    #: Their place, now in another class, for as long as it lasts.
    enrolment_id: Mapped[str | None] = mapped_column(
        "place_id", ForeignKey("places.id", ondelete="SET NULL"), index=True
    )
    enrolment: Mapped[Enrolment | None] = relationship(lazy="joined")
    name: Mapped[str]
    school_id: Mapped[str | None]
    #: As it ends each of their notes: `moved to 9C`.
    why: Mapped[str]
    #: When the marks were fixed. None only until `closing.settle_older_formats` has run.
    at: Mapped[datetime | None] = mapped_column(default=clock.now)
    #: `Result.to_json`, by assignment, with `excused` added where they were.
    results: Mapped[dict[str, Any]]

    def result(self, assignment: Assignment) -> Result | None:
        """None for work that was not set for them, or opened after they left."""
        if not (stored := self.results.get(assignment.id)):
            return None
        if stored.get("excused"):
            return Result.not_asked(EXCUSED)
        earned = Result.from_json(stored)
        return earned.as_optional() if assignment.optional else earned
