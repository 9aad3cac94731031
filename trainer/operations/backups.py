"""Backs up an install, restores one, and moves one to PostgreSQL.

A backup is a ZIP of one SQLite database and the Markdown plug-ins.
"""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from sqlalchemy import exists, select, text
from sqlalchemy.exc import DBAPIError

from trainer.accounts.tables import Player
from trainer.core import clock, schema
from trainer.core.database import APPLICATION, Database
from trainer.core.errors import SetupError
from trainer.core.settings import Settings

_SQLITE_HEADER = b"SQLite format 3\0"
SCRATCH = ".hexspoke-"
_STILL_SERVING = "Hexspoke is running on this data. Stop it first. Nothing was changed."


def back_up(settings: Settings, file: Path, *, daily: bool = False) -> None:
    """Safe while serving. The file appears whole or not at all.

    A `daily` one is labelled as such, and must first pass the checks that `restore` makes.
    """
    with _scratch(file.parent) as contents, closing(Database.open(settings)) as database:
        schema.snapshot(database, contents.sqlite_file)
        packed = contents.data / "backup.zip"
        packed.touch(0o600)
        _pack(contents, settings.plugins, packed, comment=file.name if daily else "")
        if daily:
            contents.sqlite_file.unlink()
            try:
                _unpack(packed, contents)
            except SetupError as error:
                raise SetupError(f"The copy did not pass its check ({error.__cause__}).") from None
        with packed.open("r+b") as stream:
            os.fsync(stream.fileno())
        packed.replace(file)


def restore(settings: Settings, file: Path, *, replacing: bool) -> Path | None:
    """Returns the folder in which it kept what was there before, if anything was."""
    schema.make_folder(settings.data)
    with _scratch(settings.data) as contents:
        _unpack(file, contents)
        _require_stopped(settings)
        occupied = _has_players(settings) or any(settings.plugins.glob("*"))
        if occupied and not replacing:
            raise SetupError(
                f"There is already Hexspoke data {settings.place}. Add --replace to restore over "
                "it, keeping a copy, or choose an empty folder with --data. Nothing was changed."
            )
        # Otherwise the little that is there goes with the scratch folder.
        kept = _new_folder(settings.data / "before-restore" if occupied else contents.data)
        _swap_in(contents, settings, Settings(kept))
    return kept if occupied else None


def move_to_postgres(settings: Settings) -> None:
    """Copies the data folder's SQLite database to DATABASE_URL, and leaves it as it was."""
    _require_stopped(replace(settings, database_url=None))
    _require_stopped(settings)
    if _has_players(settings):
        raise SetupError(
            "The database at DATABASE_URL already has players. Give an empty one. "
            "Nothing was changed."
        )
    with _scratch(settings.data) as contents:
        _unpack(settings.sqlite_file, contents)
        _load(contents, settings)


def _swap_in(contents: Settings, settings: Settings, kept: Settings) -> None:
    if settings.database_url:
        with closing(schema.prepare(settings)) as database:
            schema.snapshot(database, kept.sqlite_file)
        _load(contents, settings)
    else:
        # Moved, not read: a damaged database is the usual reason for restoring.
        for path in filter(Path.exists, settings.sqlite_files):
            path.rename(kept.data / path.name)
        contents.sqlite_file.rename(settings.sqlite_file)
    for old, new in (settings.plugins, kept.plugins), (contents.plugins, settings.plugins):
        if old.exists():
            old.rename(new)


def _load(contents: Settings, settings: Settings) -> None:
    with (
        closing(Database.open(contents)) as origin,
        closing(schema.prepare(settings)) as destination,
        origin.engine.connect() as source,
        destination.engine.begin() as target,
    ):
        schema.replace_rows(source, target)


def _has_players(settings: Settings) -> bool:
    """A database that cannot be read may have some."""
    if not (settings.database_url or settings.sqlite_file.exists()):
        return False
    with closing(Database.open(settings)) as database:
        try:
            with database.engine.connect() as connection:
                made = schema.format_of(connection) is not None
                return made and bool(connection.scalar(select(exists(Player.id))))
        except DBAPIError:
            return True


def _require_stopped(settings: Settings) -> None:
    if settings.database_url:
        others = text(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = :name AND pid <> pg_backend_pid()"
        )
        with closing(Database.open(settings)) as database, database.engine.connect() as connection:
            serving = connection.scalar(others, {"name": APPLICATION})
    else:
        serving = settings.sqlite_file.exists() and _open_elsewhere(settings.sqlite_file)
    if serving:
        raise SetupError(_STILL_SERVING)


def _open_elsewhere(file: Path) -> bool:
    with closing(sqlite3.connect(file, timeout=0.5)) as connection:
        try:
            # In this mode even an idle connection in another program is in the way.
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _new_folder(parent: Path) -> Path:
    parent.mkdir(exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f"{clock.now():%Y%m%d-%H%M%S}-", dir=parent))


@contextmanager
def _scratch(parent: Path) -> Iterator[Settings]:
    """A data folder on the same disk as `parent`, so that moving a file out of it is one step."""
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=parent) as folder:
        yield Settings(Path(folder))


def _pack(contents: Settings, plugins: Path, file: Path, comment: str) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = comment.encode()
        archive.write(contents.sqlite_file, contents.sqlite_file.name)
        for path in plugin_files(plugins):
            archive.write(path, contents.plugins.name / path.relative_to(plugins))


def plugin_files(plugins: Path) -> list[Path]:
    # A plug-in's folder may be a link to a shared drive, and rglob() does not enter those.
    found = (path for plugin in plugins.glob("*") for path in (plugin, *plugin.rglob("*")))
    return sorted(filter(Path.is_file, found))


def _unpack(file: Path, contents: Settings) -> None:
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
