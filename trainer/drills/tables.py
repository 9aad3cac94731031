"""A drill and the questions that it has in hand. Its answers are readings."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Index, Select, select
from sqlalchemy.orm import Mapped, mapped_column

from trainer.accounts.tables import PlayerId
from trainer.core.tables import Base, OpaqueId
from trainer.practice.modes import MODES

#: A drill's purposes. A player chose it, or a teacher set it as a check or as a round of a drill.
OWN, SET_CHECK, MARKED_ROUND = "own", "set_check", "marked_round"


class Drill(Base):
    __tablename__ = "drills"
    __table_args__ = (Index(None, "player_id", "mode", "kind"),)

    id: Mapped[OpaqueId]
    player_id: Mapped[PlayerId]
    #: For a mix, its topics, as `add/8,twos/8`; and then `bits` is 0.
    kind: Mapped[str]
    bits: Mapped[int]
    #: A name in `MODES`.
    mode: Mapped[str]
    purpose: Mapped[str] = mapped_column(server_default=OWN)
    focus: Mapped[list[Any]]
    #: How many questions. A sprint ends by the clock instead.
    length: Mapped[int]
    #: Questions made but not yet answered, in order: the fields of `Dealt`.
    hand: Mapped[list[Any]]
    #: Totals of the readings, kept for speed. A sprint counts only what was `correct` in time.
    answered: Mapped[int] = mapped_column(default=0)
    correct: Mapped[int] = mapped_column(default=0)
    spent_ms: Mapped[int] = mapped_column(default=0)
    started_at: Mapped[datetime]
    #: By the server's clock, which a pupil cannot set.
    finished_at: Mapped[datetime | None]
    utc_offset: Mapped[int]
    #: Which questions a check has.
    paper: Mapped[int] = mapped_column(BigInteger, server_default="0")
    #: What its mode keeps, such as a flash drill's `threshold_ms`.
    memo: Mapped[dict[str, Any]] = mapped_column(server_default="{}")

    @property
    def finished(self) -> bool:
        return self.finished_at is not None


def open_checks(*player_ids: int | None) -> Select[str]:
    """The players' drills whose verdicts are still withheld."""
    fixed = Drill.mode.in_(name for name, mode in MODES.items() if mode.fixed)
    return (
        select(Drill.id).filter_by(finished_at=None).where(Drill.player_id.in_(player_ids), fixed)
    )
