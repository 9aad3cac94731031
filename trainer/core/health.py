"""Whether the database can store, and why not, for someone who has never heard of SQL."""

import errno
import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete, insert
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from trainer.core.command import restore_command
from trainer.core.copies import latest_backup
from trainer.core.database import DAMAGE_CODES, READ_ONLY_CODES, failure_code
from trainer.core.errors import SetupError, TryLater
from trainer.core.settings import Settings
from trainer.core.site import site, writing
from trainer.core.tables import Secret

#: With less free space than this, SQLite stores only until its log next has to grow.
LEAST_ROOM = 256 * 1024

TO_RESTORE = (
    "Restoring that copy loses the work and lessons saved since it was made. To restore it, "
    "stop Hexspoke, and type this at a command prompt on its computer:"
)
DAMAGED = f"The database is damaged, so it needs its latest backup. {TO_RESTORE}"
_FULL = "The server's disk is full. Free some space on it, then try again."
_BUSY = "The database is busy, or locked by another program. Try again in a moment."
_UNWRITABLE = "The database cannot be written. Its disk may be full, or its folder read-only."
_READ_ONLY = "The database is read-only. Whoever runs this server must let Hexspoke write to it."
_REFUSED = "PostgreSQL refused the user or password in DATABASE_URL."
_MISSING = "PostgreSQL has no database of the name in DATABASE_URL. Create it, or correct the name."
_CROWDED = "PostgreSQL has too many connections. Try again in a moment."
_SILENT = "The database is not answering. Check that it is running, and any DATABASE_URL."

#: By how a `failure_code` starts.
_BY_CODE = {
    _FULL: ("SQLITE_FULL", "53100"),
    _BUSY: ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40", "57014"),
    _UNWRITABLE: ("SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "58"),
    _READ_ONLY: READ_ONLY_CODES,
    DAMAGED: DAMAGE_CODES,
    _REFUSED: ("28",),
    _MISSING: ("3D000",),
    _CROWDED: ("53300",),
}
#: libpq gives no SQLSTATE for a connection that is refused. Other languages get `_SILENT`.
_BY_WORDS = {
    _REFUSED: 'authentication failed|no password supplied|pg_hba.conf|role "" (does|is) not',
    _MISSING: 'database "" does not exist',
    _CROWDED: "too many (clients|connections)|connection slots are reserved",
}


def explain_failure(error: Exception, settings: Settings | None = None) -> str:
    """Outside the app, give the settings."""
    if isinstance(error, PoolTimeout):
        return _BUSY
    if isinstance(error, OSError):
        return _FULL if error.errno == errno.ENOSPC else f"{error.strerror or error}."
    if code := failure_code(error):
        found = (cause for cause, codes in _BY_CODE.items() if code.startswith(codes))
    else:
        unnamed = re.sub('"[^"]*"', '""', str(getattr(error, "orig", error)))
        found = (cause for cause, words in _BY_WORDS.items() if re.search(words, unnamed))
    cause = next(found, _SILENT)
    return explain_damage(settings or site().settings) if cause == DAMAGED else cause


def explain_damage(settings: Settings) -> str:
    return f"{DAMAGED} `{restore_command(latest_backup(settings), settings.data)}`"


@contextmanager
def explained(failure: str, settings: Settings) -> Iterator[None]:
    """For a command: a failure to store becomes a SetupError that starts with `failure`."""
    try:
        yield
    except OSError as error:
        raise SetupError(f"{failure}: {error.strerror or error}.") from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise SetupError(f"{failure} ({cause}). {explain_failure(error, settings)}") from error


def require_storing() -> None:
    """Really writes, about as much as a batch of answers does, and leaves nothing behind."""
    if site().database.damaged:
        raise TryLater(503, "storage", explain_damage(site().settings), 2)
    if site().database.is_sqlite and shutil.disk_usage(site().settings.data).free < LEAST_ROOM:
        raise TryLater(503, "storage", _FULL, 2)
    name = f"trial-{secrets.token_hex(8)}"
    with writing() as session:
        session.execute(insert(Secret).values(name=name, value=secrets.token_hex(16 * 1024)))
        session.execute(delete(Secret).filter_by(name=name))
