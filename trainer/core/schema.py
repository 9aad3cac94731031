"""Creates the database, brings it up to this release, and copies it."""

import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import JSON, Connection, MetaData, Table, func, select

from trainer.core import clock, copies
from trainer.core.database import Database
from trainer.core.errors import SetupError
from trainer.core.health import explained
from trainer.core.settings import Settings

_BATCH = 2_000
_PACKAGE = Path(__file__).parents[1]
# A wheel ships the migrations inside the package; a checkout keeps them beside it.
_MIGRATIONS = next(
    p for p in (_PACKAGE / "migrations", _PACKAGE.parent / "migrations") if p.is_dir()
)
_MIGRATION_LOCK = 0x4E85


def prepare(settings: Settings) -> Database:
    """The database, ready to use. Raises SetupError with the cause if it cannot be."""
    settings.refuse_if_abandoned()
    make_folder(settings.data)
    for folder in settings.data, settings.backups:
        copies.sweep(folder)
    failure = f"Cannot open the database {settings.place}"
    with ExitStack() as on_failure, explained(failure, settings):
        database = on_failure.enter_context(closing(Database.open(settings)))
        upgrade(database, keeping=settings.before_upgrade)
        on_failure.pop_all()
    return database


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SetupError(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Choose another with --data."
        ) from error


def upgrade(database: Database, keeping: Path | None = None, to: str = "head") -> None:
    """Run the missing migrations, all or none. If they run, a copy from before is in `keeping`."""
    with database.engine.connect() as connection, ExitStack() as on_failure:
        if database.is_sqlite:
            # Altering a table rebuilds it, and dropping the old one would cascade.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        try:
            with connection.execution_options(writing=True).begin():
                if copy := _migrate(database, connection, keeping, to):
                    # It may be what filled the disk, and the old release needs room to start.
                    on_failure.callback(copy.unlink)
            on_failure.pop_all()
        finally:
            connection.invalidate()


def _migrate(
    database: Database, connection: Connection, keeping: Path | None, to: str
) -> Path | None:
    """Returns the copy, if it made one."""
    if not database.is_sqlite:
        # Several processes may start together, and the first may take a while.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    current = format_of(connection)
    if current == scripts.get_current_head():
        return None
    _require_known(current, scripts)
    if not (current and keeping):
        command.upgrade(config, to)
        return None
    make_folder(keeping)
    with copies.scratch(keeping.parent) as before:
        snapshot(database, before.sqlite_file)
        command.upgrade(config, to)
        name = f"format-{current}-{clock.now():%Y%m%d-%H%M%S}.sqlite3"
        return Path(shutil.move(before.sqlite_file, keeping / name))


def format_of(connection: Connection) -> str | None:
    """The number of the last migration run, or None for an empty database."""
    return MigrationContext.configure(connection).get_current_revision()


def _require_known(current: str | None, scripts: ScriptDirectory) -> None:
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"This database comes from a newer Hexspoke (format {current}), and has been left "
            "untouched. Upgrade Hexspoke to open it."
        )


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def snapshot(database: Database, file: Path) -> None:
    """Write the whole database, as it is at one instant, to a new SQLite file."""
    with database.engine.connect() as source:
        driver = source.connection.driver_connection
        if isinstance(driver, sqlite3.Connection):
            with closing(sqlite3.connect(file)) as target:
                driver.backup(target)
        else:
            _snapshot_rows(source.execution_options(isolation_level="REPEATABLE READ"), file)


def _snapshot_rows(source: Connection, file: Path) -> None:
    current = format_of(source)
    if current is None:
        raise SetupError("There is no Hexspoke data at DATABASE_URL.")
    _require_known(current, ScriptDirectory.from_config(alembic_config(source)))
    with closing(Database.at(file)) as copy:
        upgrade(copy, to=current)
        with copy.engine.begin() as target:
            replace_rows(source, target)


def replace_rows(source: Connection, target: Connection) -> None:
    """Between any two databases of one format, inside a transaction on each."""
    originals = {table.name: table for table in _tables(source)}
    tables = _tables(target)
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        rows = source.execute(select(originals[table.name]).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        if target.dialect.name == "postgresql":
            _carry_on_numbering(target, table)


def _tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection, only=lambda name, _: name != "alembic_version")
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=bool(column.nullable))
    return metadata.sorted_tables


def _carry_on_numbering(connection: Connection, table: Table) -> None:
    column = table.autoincrement_column
    if column is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))
