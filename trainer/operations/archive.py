"""The backup file: a ZIP of one SQLite database and the Markdown plug-ins."""

import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from trainer.core import schema
from trainer.core.database import Database
from trainer.core.errors import SetupError
from trainer.core.settings import Settings

_SQLITE_HEADER = b"SQLite format 3\0"


def pack(contents: Settings, plugins: Path, file: Path, comment: str) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = comment.encode()
        archive.write(contents.sqlite_file, contents.sqlite_file.name)
        for path in plugin_files(plugins):
            archive.write(path, contents.plugins.name / path.relative_to(plugins))


def plugin_files(plugins: Path) -> list[Path]:
    # A plug-in's folder may be a link to a shared drive, and rglob() does not enter those.
    found = (path for plugin in plugins.glob("*") for path in (plugin, *plugin.rglob("*")))
    return sorted(filter(Path.is_file, found))


def unpack(file: Path, contents: Settings) -> None:
    """Fill an empty data folder from a backup or a bare database, checked and up to date."""
    try:
        with file.open("rb") as stream:
            bare = stream.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
        if bare:
            _copy_database(file, contents.sqlite_file)
        else:
            _extract(file, contents)
        _check(contents.sqlite_file)
    except (zipfile.BadZipFile, zlib.error, sqlite3.DatabaseError, EOFError, RuntimeError) as error:
        raise SetupError(
            f"{file} is damaged, or is not a Hexspoke backup ({error}). Nothing was changed."
        ) from error
    with closing(Database.at(contents.sqlite_file)) as database:
        schema.upgrade(database)


def _copy_database(file: Path, copy: Path) -> None:
    """With its log, where a server that was killed has left its last answers."""
    shutil.copyfile(file, copy)
    if (log := Path(f"{file}-wal")).exists():
        shutil.copyfile(log, f"{copy}-wal")


def _extract(file: Path, contents: Settings) -> None:
    with zipfile.ZipFile(file) as archive:
        database, names = contents.sqlite_file.name, archive.namelist()
        if database not in names:
            raise zipfile.BadZipFile(f"it has no {database}")
        plugins = [name for name in names if name.startswith(f"{contents.plugins.name}/")]
        archive.extractall(contents.data, [database, *plugins])


def _check(file: Path) -> None:
    with closing(sqlite3.connect(file)) as connection:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError("some rows are missing")
        if not connection.execute("SELECT 1 FROM alembic_version, secrets").fetchone():
            raise sqlite3.DatabaseError("it is empty")
