"""`hexspoke backup`, `hexspoke restore` and `hexspoke move-to-postgres`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from sqlalchemy.exc import DBAPIError

from trainer.commands.options import data_option, existing_settings
from trainer.core.errors import SetupError
from trainer.core.health import explain_failure
from trainer.core.settings import Settings
from trainer.operations import backups


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@click.option("--replace", is_flag=True, help="Write over FILE if it exists.")
def backup(file: Path, data: Path | None, replace: bool) -> None:
    """Save everything to FILE. The app can keep running."""
    settings, file = existing_settings(data), file.expanduser().resolve()
    with _explained(f"Cannot back up to {file}", settings):
        if file in map(Path.resolve, settings.sqlite_files):
            raise SetupError(f"{file} is the database itself. Choose another name.")
        if file.exists() and file.stat().st_size and not replace:
            raise SetupError(f"{file} already exists. Choose another name, or add --replace.")
        backups.back_up(settings, file)
    click.echo(f"Backed up to {file}. It holds everyone's names and results: keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@click.option("--replace", is_flag=True, help="Restore over existing data, keeping a copy of it.")
def restore(file: Path, data: Path | None, replace: bool) -> None:
    """Check the backup in FILE, then bring it back. Stop the app first."""
    settings = Settings.from_environment(data)
    with _explained(f"Cannot restore {file}", settings):
        kept = backups.restore(settings, file, replacing=replace)
    click.echo(f"Restored. The data is {settings.place}.")
    if kept:
        click.echo(f"What was there before is kept in {kept}.")


@click.command()
@data_option
def move_to_postgres(data: Path | None) -> None:
    """Copy this install into the database at DATABASE_URL. Stop the app first."""
    settings = Settings.from_environment(data)
    if not settings.database_url:
        raise SetupError("Set DATABASE_URL to an empty PostgreSQL database first.")
    if not settings.sqlite_file.is_file():
        raise SetupError(
            f"There is no SQLite database in {settings.data}. Name its folder with --data."
        )
    with _explained("Cannot move the data", settings):
        backups.move_to_postgres(settings)
    click.echo("Moved. Start Hexspoke with the same DATABASE_URL from now on.")
    click.echo(f"{settings.sqlite_file} is no longer used. Delete it once all is well.")


@contextmanager
def _explained(failure: str, settings: Settings) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"{failure}: {error.strerror or error}.") from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise SetupError(f"{failure} ({cause}). {explain_failure(error, settings.data)}") from error
