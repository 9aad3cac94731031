"""Every reading that a player has made, and the summary derived from them."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import Index
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column

from trainer.accounts.tables import PlayerId
from trainer.core.tables import Base
from trainer.practice.modes import MODES

#: The modes whose answers count towards fluency and the learning curves.
DRILL_SOURCES = tuple(name for name, mode in MODES.items() if mode.ordinary)
CALL = "call"
REFUSAL = "refusal"
#: A drill's answer that was given after help. It is evidence of nothing.
HELPED = "helped"


class Reading(Base):
    """A drill answer, a called card, or a refused move. Never changed once stored."""

    __tablename__ = "readings"
    __table_args__ = (Index(None, "player_id", "day"), Index(None, "occasion", "number"))

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[PlayerId]
    #: A drill's mode, `HELPED`, `CALL` or `REFUSAL`.
    source: Mapped[str]
    #: The drill and its question's number, or the game and its turn.
    occasion: Mapped[str]
    number: Mapped[int]
    kind: Mapped[str]
    bits: Mapped[int]
    #: What was asked about. For a refusal, the card moved; `given` is the card it did not fit.
    item: Mapped[str]
    expected: Mapped[str]
    given: Mapped[str]
    correct: Mapped[bool]
    ms: Mapped[int | None]
    #: `ms` scaled to one digit's worth of work, so that one target time serves every kind.
    pace: Mapped[int | None]
    skill: Mapped[str]
    #: For each part of the skill in the item: [part, what it was read as, or null if unknown].
    parts: Mapped[list[Any]] = mapped_column("marks")
    at: Mapped[datetime]
    #: Minutes east of UTC on the player's clock, and the date that it showed.
    utc_offset: Mapped[int]
    day: Mapped[date]
    #: How long a flash was really shown. 0 if the browser spoiled it.
    shown_ms: Mapped[int | None]

    @hybrid_property
    def helped(self) -> bool:
        return self.source == HELPED

    @hybrid_property
    def right_alone(self) -> bool:
        return self.correct & (self.source != HELPED)


class SkillSummary(Base):
    """A `Skill`, kept for speed. `readings.rebuild` makes it again from the readings."""

    __tablename__ = "skill_summaries"

    player_id: Mapped[PlayerId] = mapped_column(primary_key=True)
    skill: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[dict[str, Any]]
