"""Slows guessing at passwords and codes, across restarts and processes, without a lock-out."""

import math
from datetime import datetime, timedelta

from sqlalchemy import delete
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Mapped, mapped_column

from trainer.core import clock
from trainer.core.errors import TryLater
from trainer.core.security import digest
from trainer.core.site import db, site, writing
from trainer.core.tables import Base

LONGEST_WAIT = 30
FORGOTTEN_AFTER = timedelta(minutes=15)


class Guesses(Base):
    __tablename__ = "guesses"

    #: A digest, since what was typed as a name is sometimes a password.
    target: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
    last_at: Mapped[datetime] = mapped_column(index=True)


def count_guess(target: str, free: int, longest_wait: int = LONGEST_WAIT) -> None:
    """Call before checking a guess. After `free` of them, each must wait twice as long."""
    if not site().settings.rate_limits:
        return
    now = clock.now()
    insert = sqlite.insert if site().database.is_sqlite else postgresql.insert
    with writing() as session:
        session.execute(delete(Guesses).where(Guesses.last_at < now - FORGOTTEN_AFTER))
        first = insert(Guesses).values(target=digest(target), count=0, last_at=now)
        # Changing nothing still locks the row, which a right guess may be about to delete.
        same = {"count": Guesses.count}
        session.execute(first.on_conflict_do_update(index_elements=["target"], set_=same))
        guesses = session.get_one(Guesses, digest(target))
        if guesses.count >= free:
            wait = min(longest_wait, 2 ** min(guesses.count - free + 1, 16))
            left = math.ceil(wait - (clock.now() - guesses.last_at).total_seconds())
            # More than the whole wait is left only if the clock has been put back.
            if 0 < left <= wait:
                message = f"Too many wrong tries. Wait {left} seconds, then try again."
                raise TryLater(429, "too_many_guesses", message, left)
        guesses.count += 1
        guesses.last_at = now


def forget_guesses(target: str) -> None:
    """Inside `writing()`."""
    db().execute(delete(Guesses).where(Guesses.target == digest(target)))
