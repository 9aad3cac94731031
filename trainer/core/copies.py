"""The copies that a data folder keeps, and somewhere to make one that leaves no half behind."""

import shutil
import sqlite3
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from trainer.core.settings import Settings

DAILY_NAME = "daily-%Y%m%d-%H%M%SZ.zip"
_SCRATCH, _LOCK = ".hexspoke-", "lock"


def daily_backups(folder: Path) -> dict[datetime, Path]:
    """Oldest first. Each holds its own name as a comment, so that no other is taken for one."""
    found = {}
    # The folder may be on a drive that has gone.
    with suppress(OSError):
        for file in sorted(folder.glob("daily-*.zip")):
            with suppress(ValueError, OSError, zipfile.BadZipFile), zipfile.ZipFile(file) as packed:
                if packed.comment == file.name.encode():
                    found[datetime.strptime(file.name, DAILY_NAME).replace(tzinfo=UTC)] = file
    return found


def latest_backup(settings: Settings) -> Path | None:
    return max(daily_backups(settings.backups).values(), default=None)


def every_copy(settings: Settings) -> dict[Path, datetime]:
    """All that Hexspoke has kept and `restore` takes, with the time of the data in each."""
    folders = filter(None, (settings.backups, settings.second_backups))
    daily = {file: made for folder in folders for made, file in daily_backups(folder).items()}
    bare = *settings.before_upgrade.glob("*.sqlite3"), *settings.before_restore.glob("*/*.sqlite3")
    return daily | {file: last_written(file) for file in bare}


def last_written(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)


@contextmanager
def scratch(parent: Path) -> Iterator[Settings]:
    """A data folder inside `parent`, so that moving a file out of it is one step."""
    sweep(parent)
    with (
        tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=parent) as folder,
        closing(sqlite3.connect(Path(folder, _LOCK))) as lock,
    ):
        # The system lifts this lock when we end, however we end.
        lock.executescript("PRAGMA locking_mode=EXCLUSIVE; PRAGMA user_version=1")
        yield Settings(Path(folder))


def sweep(parent: Path) -> None:
    """Deletes the scratch folders of programs that were killed."""
    for folder in parent.glob(f"{_SCRATCH}*"):
        with suppress(OSError, sqlite3.Error):
            if (lock := folder / _LOCK).exists() and lock.stat().st_size:
                abandoned = not open_elsewhere(lock)
            else:  # It is about to be locked, or an older release made it.
                abandoned = time.time() - folder.stat().st_mtime > 3600
            if abandoned:
                shutil.rmtree(folder)


def open_elsewhere(database: Path) -> bool:
    with closing(sqlite3.connect(database, timeout=0.5)) as connection:
        try:
            # In this mode even an idle connection in another program is in the way.
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
