"""A drill and the questions that it has in hand. Its answers are readings."""

from datetime import datetime
from typing import Any

from sqlalchemy import Index, Select, select
from sqlalchemy.orm import Mapped, mapped_column

from trainer.accounts.tables import PlayerId
from trainer.core.tables import Base, OpaqueId


class Drill(Base):
    __tablename__ = "drills"
    __table_args__ = (Index(None, "player_id", "mode", "kind"),)

    id: Mapped[OpaqueId]
    player_id: Mapped[PlayerId]
    kind: Mapped[str]
    bits: Mapped[int]
    #: practice, check or sprint.
    mode: Mapped[str]
    focus: Mapped[list[Any]]
    #: How many questions. A sprint ends by the clock instead.
    length: Mapped[int]
    #: Questions made but not yet answered, in order: [number, item, part].
    hand: Mapped[list[Any]]
    #: Totals of the readings, kept for speed. A sprint counts only what was `correct` in time.
    answered: Mapped[int] = mapped_column(default=0)
    correct: Mapped[int] = mapped_column(default=0)
    spent_ms: Mapped[int] = mapped_column(default=0)
    started_at: Mapped[datetime]
    #: By the server's clock, which a pupil cannot set.
    finished_at: Mapped[datetime | None]
    utc_offset: Mapped[int]

    @property
    def finished(self) -> bool:
        return self.finished_at is not None


def open_checks(player_id: int | None) -> Select[str]:
    return select(Drill.id).filter_by(player_id=player_id, mode="check", finished_at=None)
