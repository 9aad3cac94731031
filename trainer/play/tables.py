"""A game is its deal number, the moves that it started from, and the player's own moves."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey, Index, text
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column

from trainer.accounts.tables import PlayerId
from trainer.core.tables import Base, OpaqueId

MODES = CLASSIC, COACHED = "classic", "coached"
#: What the cards of a game show. `mixed` has glyphs, bits and hex.
FACES = GLYPH, BINARY, MIXED = "glyph", "binary", "mixed"
PLAYING, WON, LOST = "playing", "won", "lost"
ALL_SUITS = 4
#: Stored in place of a move.
UNDO = "undo"


class Game(Base):
    __tablename__ = "games"
    __table_args__ = (Index(None, "player_id", "mode", "status"),)

    id: Mapped[OpaqueId]
    player_id: Mapped[PlayerId]
    mode: Mapped[str]
    deal: Mapped[int] = mapped_column(BigInteger)
    #: For a game that began mid-way: the moves up to there, with spaces between.
    started_from: Mapped[str] = mapped_column(default="")
    #: Whether it is a short game, or played on from one.
    short: Mapped[bool] = mapped_column(default=False)
    status: Mapped[str] = mapped_column(default=PLAYING)
    #: How many steps the player has taken: moves, deals and undos.
    turn: Mapped[int] = mapped_column(default=0)
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    utc_offset: Mapped[int]
    faces: Mapped[str] = mapped_column(default=GLYPH, server_default=GLYPH)
    #: Each card that has been called, with its turn: `0:47 0:87`.
    called: Mapped[str] = mapped_column(default="", server_default=text("''"))
    suits: Mapped[int] = mapped_column(default=ALL_SUITS, server_default=text("4"))
    undos: Mapped[int] = mapped_column(default=0, server_default=text("0"))
    #: The latest turn with a hint, a peek or a slip. Its move is no evidence of reading.
    helped_turn: Mapped[int | None]
    #: Nor is a move that has been made or hinted before. Each is a card and its target: `46:87`.
    known_moves: Mapped[str] = mapped_column(default="", server_default=text("''"))

    @hybrid_property
    def moves(self) -> int:
        """How many moves and deals stand, now that some have been taken back."""
        return self.turn - 2 * self.undos


#: The games that statistics count: ended, with at least one move or deal that stands.
COUNTED = (Game.status != PLAYING) & (Game.moves > 0)


class PlayedMove(Base):
    __tablename__ = "moves"

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    #: The game's turn before this move, from 0.
    turn: Mapped[int] = mapped_column(primary_key=True)
    #: A move, `deal` or `UNDO`.
    move: Mapped[str]
    at: Mapped[datetime]
    utc_offset: Mapped[int]


class CardRead(Base):
    """How the reading of one card went, in a coached game. The digits on show follow from these."""

    __tablename__ = "cards_read"

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), index=True)
    turn: Mapped[int]
    face: Mapped[str]
    value: Mapped[str]
    #: A `fading.Outcome`.
    outcome: Mapped[str]


class StoredReview(Base):
    """A review that has been asked for. Until it is done, the row is its place in the queue."""

    __tablename__ = "reviews"

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    asked_at: Mapped[datetime]
    #: The lane that it waits in or runs in, or None once it is done.
    lane: Mapped[int | None] = mapped_column(index=True)
    #: Until then, a server process is at work on it. After, any process may take it.
    claimed_until: Mapped[datetime]
    progress: Mapped[float] = mapped_column(default=0)
    last_winnable: Mapped[int | None]
    first_lost: Mapped[int | None]
    #: Moves that win from `last_winnable`, with spaces between.
    line: Mapped[str] = mapped_column(default="")
