"""What every type of assignment must say. A new type is a `Task`, listed in `tasks.TASKS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time
from typing import Any, ClassVar, Self

from wtforms import StringField, ValidationError, widgets

from trainer.accounts.tables import Player
from trainer.classroom.assignments.marking import Result
from trainer.classroom.assignments.tables import Assignment
from trainer.classroom.tables import Place
from trainer.core import clock
from trainer.core.body import LONGEST_NAME, clean_name
from trainer.core.forms import Form

Judged = Iterator[tuple[Assignment, Place, Result]]
_END_OF_DAY = time(23, 59, 59)


class WorkForm(Form):
    """Fields that are shown in the order written, and stored in an assignment."""

    def store(self, assignment: Assignment) -> None:
        """Once checked."""
        raise NotImplementedError


class Terms(WorkForm):
    """What can still be changed once pupils have started. A type may add to them."""

    due_date = StringField("Due date (optional)", widget=widgets.DateInput())
    due_time = StringField(
        "Due time", widget=widgets.TimeInput(), description="Empty means the end of that day."
    )
    title = StringField("Title (optional)", render_kw={"maxlength": LONGEST_NAME})

    @classmethod
    def of(cls, assignment: Assignment) -> Self:
        return cls(obj=assignment, data=_due_fields(assignment.due_at))

    def validate_due_date(self, _: StringField) -> None:
        try:
            self._due()
        except ValueError:
            message = "Give the due date like 2027-03-31, and its time like 15:30."
            raise ValidationError(message) from None

    def store(self, assignment: Assignment) -> None:
        if title := (self.title.data or "").strip():
            assignment.title = clean_name(title, "title")
        # The fields cannot show seconds, or which of two hours it is when the clocks go back.
        if _due_fields(due := self._due()) != _due_fields(assignment.due_at):
            assignment.due_at = due

    def _due(self) -> datetime | None:
        day, hour = ((field.data or "").strip() for field in (self.due_date, self.due_time))
        if not (day or hour):
            return None
        due = datetime.combine(
            date.fromisoformat(day) if day else clock.today(),
            time.fromisoformat(hour) if hour else _END_OF_DAY,
            clock.zone(),
        )
        if not 2000 <= due.year < 2200:
            raise ValueError(due)
        return due.astimezone(UTC)


def _due_fields(due_at: datetime | None) -> dict[str, str]:
    """As the form shows it, on this teacher's clock."""
    if due_at is None:
        return {}
    due = due_at.astimezone(clock.zone())
    hour = "" if due.time() == _END_OF_DAY else f"{due:%H:%M}"
    return {"due_date": due.date().isoformat(), "due_time": hour}


class Task(ABC):
    """An assignment, seen as its type. What it asks for may have gone with a plug-in."""

    #: As stored in `Assignment.task`.
    name: ClassVar[str]
    #: For a teacher who is choosing a type.
    label: ClassVar[str]
    about: ClassVar[str]
    #: What is chosen once, on setting it; what may change later; and what both start with.
    Choices: ClassVar[type[WorkForm]]
    Terms: ClassVar[type[Terms]] = Terms
    suggested: ClassVar[dict[str, Any]] = {}
    #: If so, it asks who is sitting there before it starts.
    earns_mark: ClassVar[bool] = True
    has_rounds: ClassVar[bool] = False
    #: Finishes the button "Yes, …".
    start_words: ClassVar[str] = "start"

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment

    @property
    def available(self) -> bool:
        return True

    @property
    def description(self) -> str:
        gone = "Its plug-in has been removed, so pupils are not offered it."
        return self.describe() if self.available else gone

    @abstractmethod
    def describe(self) -> str:
        """What a pupil must do. Only called while it is available."""

    @abstractmethod
    def usual_title(self) -> str: ...

    def complete(self) -> None:  # noqa: B027
        """As it is set: fills in what was left to be the usual."""

    def advice(self, place: Place) -> str:
        """What else this pupil should know before starting."""
        return ""

    @abstractmethod
    def start(self, player: Player, place: Place, so_far: Result) -> str:
        """The address at which to work. If it `earns_mark`, this is called inside `writing()`."""

    @classmethod
    @abstractmethod
    def results(cls, assignments: Sequence[Assignment], places: Sequence[Place]) -> Judged:
        """Everyone's at each of these, in the same few queries however many there are."""

    def at_close(self, result: Result) -> Result:
        """What this comes to if no more may be done. It must be judged afresh from its rounds."""
        return result
