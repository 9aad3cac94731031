"""Who plays, and which browsers they are signed in on."""

from datetime import datetime
from typing import Annotated, Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from trainer.core import clock
from trainer.core.tables import Base, opaque_id

#: Marks a row as a player's own: it goes when they do.
PlayerId = Annotated[int, mapped_column(ForeignKey("players.id", ondelete="CASCADE"))]


class Player(Base):
    __tablename__ = "players"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(unique=True, default=opaque_id)
    #: As shown. Two players may share one.
    name: Mapped[str] = mapped_column(default="Guest")
    #: As typed to sign in, in the form that `login_for` gives. A guest has none.
    login: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    preferences: Mapped[dict[str, Any]] = mapped_column(default=dict)
    created_at: Mapped[datetime] = mapped_column(default=clock.now)

    @property
    def is_guest(self) -> bool:
        return self.login is None


class SignIn(Base):
    """Deleting the row signs that browser out, whatever copies of its cookie remain."""

    __tablename__ = "sign_ins"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[PlayerId] = mapped_column(index=True)
    created_at: Mapped[datetime] = mapped_column(default=clock.now)
