"""Connections to SQLite or PostgreSQL, and the one way to write to them."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection, ExceptionContext
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session

from trainer.core.errors import SetupError, TryLater
from trainer.core.settings import Settings

LOCK_SECONDS = 5
APPLICATION = "hexspoke"
DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
READ_ONLY_CODES = ("25006", "42501")
_GONE = "The database has been deleted or replaced. Stop Hexspoke, and start it again."


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        event.listen(engine, "handle_error", self._on_error)
        self.is_sqlite = engine.dialect.name == "sqlite"
        #: Whether any query has met damage. Only a restore cures that.
        self.damaged = False
        self._inode: int | None = None
        # Windows lets nobody delete a file that is open.
        if self.is_sqlite and os.name == "posix":
            event.listen(engine, "first_connect", self._note_inode)
        # SQLite's waiting writers poll and sleep. Queueing them here is fairer and faster.
        self._writer = threading.Lock()

    @classmethod
    def open(cls, settings: Settings) -> "Database":
        """Worker processes use this too: `Settings` can be pickled, and an engine cannot."""
        if settings.database_url:
            return cls(_postgres_engine(settings.database_url))
        return cls.at(settings.sqlite_file)

    @classmethod
    def at(cls, file: Path) -> "Database":
        return cls(_sqlite_engine(file))

    def session(self) -> Session:
        return Session(self.engine, expire_on_commit=False)

    @contextmanager
    def writing(self, session: Session) -> Iterator[Session]:
        """A transaction that is on disk when the block ends, or undone if the block raises.

        Rows loaded before it are read afresh. On SQLite it is the only writer; on PostgreSQL,
        lock what you read before changing it.
        """
        session.rollback()
        # SQLite would go on confirming writes to a file that has no name.
        if self._inode and self._inode != _inode(self.engine):
            raise TryLater(503, "storage", _GONE, 2)
        if self.is_sqlite and not self._writer.acquire(timeout=2 * LOCK_SECONDS):
            raise PoolTimeout("The database is locked.")
        try:
            session.connection(execution_options={"writing": True})
            yield session
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            if self.is_sqlite:
                self._writer.release()

    def scrub(self) -> None:
        """Empty SQLite's log, which still holds deleted rows. Gives way to a long reader."""
        if self.is_sqlite:
            with self._writer, self.engine.connect() as connection:
                cursor = connection.connection.cursor()
                cursor.execute("PRAGMA busy_timeout=250")
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                cursor.execute(f"PRAGMA busy_timeout={LOCK_SECONDS * 1000}")

    def look_for_damage(self, *, thoroughly: bool = False) -> None:
        """Reads the whole of a SQLite file, so that `damaged` need not wait for a page to fail."""
        if self.is_sqlite:
            check = "PRAGMA integrity_check(1)" if thoroughly else "PRAGMA quick_check(1)"
            with suppress(OperationalError), self.engine.connect() as connection:
                if connection.exec_driver_sql(check).scalar() != "ok":
                    self.damaged = True

    def close(self) -> None:
        self.engine.dispose()

    def _note_inode(self, *_: object) -> None:
        self._inode = _inode(self.engine)

    def _on_error(self, context: ExceptionContext) -> OperationalError | None:
        """So that OperationalError is every failure that is no mistake of ours."""
        error = context.original_exception
        if failure_code(error).startswith(DAMAGE_CODES):
            self.damaged = True
        if failure_code(error).startswith(DAMAGE_CODES + READ_ONLY_CODES):
            return OperationalError(context.statement, None, error)
        return None


def failure_code(error: BaseException) -> str:
    """SQLite's name for a failure, or PostgreSQL's SQLSTATE, or nothing."""
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


def _inode(engine: Engine) -> int | None:
    with suppress(FileNotFoundError):
        return Path(engine.url.database or "").stat().st_ino
    return None


def _sqlite_engine(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": LOCK_SECONDS, "isolation_level": None},
        pool_size=16,
        max_overflow=-1,
        # The connection used last has the warmest page cache.
        pool_use_lifo=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            # On macOS, a plain fsync leaves the data in the drive's cache.
            "fullfsync=ON",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A read that turns into a write can fail at once, so writers take the lock first.
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine


def _postgres_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise SetupError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE.")
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={
                "connect_timeout": LOCK_SECONDS,
                "application_name": APPLICATION,
            },
            pool_size=10,
            max_overflow=10,
            pool_pre_ping=True,
        )
    except ImportError:
        raise SetupError(
            'PostgreSQL needs its driver: install Hexspoke as ".[postgres]".'
        ) from None

    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _: object) -> None:
        # Otherwise a request waits for ever behind another program's lock.
        connection.cursor().execute(f"SET lock_timeout = '{2 * LOCK_SECONDS}s'")
        connection.commit()

    return engine
