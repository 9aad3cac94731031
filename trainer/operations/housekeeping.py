"""What a running server does unasked: a backup each day, and clearing out what is not needed."""

import logging
import shutil
import sqlite3
import threading
import time
import zipfile
from concurrent.futures import wait
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import delete, exists, func, select
from sqlalchemy.exc import SQLAlchemyError

from trainer.accounts.tables import Player, SignIn, expired_sign_ins
from trainer.core import clock
from trainer.core.database import Database
from trainer.core.errors import SetupError
from trainer.core.health import explain_failure
from trainer.core.settings import Settings
from trainer.core.site import Site
from trainer.core.tables import Base
from trainer.core.workers import Workers
from trainer.operations import backups
from trainer.tutorial.tables import PhoneCode

KEPT_BACKUPS = 7
#: Backups leave this much of the disk free, or a tenth of a small one.
RESERVE = 500 * 1024 * 1024
EMPTY_GUESTS_LAST = timedelta(days=30)
#: Short, because a laptop may run Hexspoke for just one lesson, or sleep through the night.
FIRST_LOOK_SECONDS, LOOK_SECONDS = 3, 30
#: Between clearings, and between tries at a backup that fails.
HOURLY = timedelta(hours=1)

_NAME = "daily-%Y%m%d-%H%M%SZ.zip"

log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._workers = Workers(1, niceness=10)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_looking, daemon=True)
        self._last_done: dict[str, datetime] = {}

    def start(self) -> None:
        self._site.backups.last = max(daily_backups(self._site.settings), default=None)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()
        self._workers.close()

    def look(self) -> None:
        """Does whatever is due."""
        state, made = self._site.backups, daily_backups(self._site.settings)
        state.last = max(made, default=None)
        if clock.now().astimezone().date() in {moment.astimezone().date() for moment in made}:
            state.problem = None
        elif self._has_players() and self._hour_has_passed("backup"):
            self._back_up()
        if self._hour_has_passed("clearing"):
            clear_out(self._site.database)

    def _keep_looking(self) -> None:
        pause = FIRST_LOOK_SECONDS
        while not self._stopping.wait(pause):
            pause = LOOK_SECONDS
            try:
                self.look()
            except Exception:
                log.exception("Housekeeping failed, and will be tried again.")

    def _has_players(self) -> bool:
        with self._site.database.session() as session:
            return bool(session.scalar(select(exists(Player.id))))

    def _hour_has_passed(self, task: str) -> bool:
        last = self._last_done.get(task)
        if last and abs(clock.now() - last) < HOURLY:
            return False
        self._last_done[task] = clock.now()
        return True

    def _back_up(self) -> None:
        state, now = self._site.backups, clock.now()
        job = self._workers.submit(back_up_daily, self._site.settings, now)
        while not wait([job], timeout=0.25).done:
            if self._stopping.is_set():
                return
        if error := job.exception():
            known = isinstance(error, SetupError)
            state.problem = str(error) if known else "The server's log says where."
            log.error("The backup failed. %s", error if known else "", exc_info=not known and error)
        else:
            state.last, state.problem = now, None
            log.info("Backed up to %s, and checked it.", job.result())


def daily_backups(settings: Settings) -> dict[datetime, Path]:
    """Oldest first. Each holds its own name as a comment, so that no other is taken for one."""
    found = {}
    for file in sorted(settings.backups.glob("daily-*.zip")):
        with suppress(ValueError, OSError, zipfile.BadZipFile), zipfile.ZipFile(file) as packed:
            if packed.comment == file.name.encode():
                found[datetime.strptime(file.name, _NAME).replace(tzinfo=UTC)] = file
    return found


def back_up_daily(settings: Settings, now: datetime) -> Path:
    """Raises SetupError with a cause that a teacher may see."""
    file = settings.backups / now.astimezone(UTC).strftime(_NAME)
    try:
        settings.backups.mkdir(mode=0o700, exist_ok=True)
        _make_room(settings)
        backups.back_up(settings, file, daily=True)
        others = [other for other in daily_backups(settings).values() if other != file]
        for old in others[: 1 - KEPT_BACKUPS]:
            old.unlink(missing_ok=True)
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        raise SetupError(explain_failure(error, settings.data)) from None
    return file


def _make_room(settings: Settings) -> None:
    """Older backups give way if that is enough, but the newest never does."""
    for scratch in settings.backups.glob(f"{backups.SCRATCH}*"):
        # Left by a server that was stopped half way.
        if time.time() - scratch.stat().st_mtime > HOURLY.total_seconds():
            shutil.rmtree(scratch, ignore_errors=True)
    disk = shutil.disk_usage(settings.backups)
    # The data is there twice while it is packed, and again while it is checked.
    lacking = 2 * _size(settings) + min(RESERVE, disk.total // 10) - disk.free
    spare = list(daily_backups(settings).values())[:-1]
    if lacking > sum(file.stat().st_size for file in spare):
        raise SetupError("The server's disk is too full for it. Free some space.")
    while lacking > 0:
        lacking -= spare[0].stat().st_size
        spare.pop(0).unlink()


def _size(settings: Settings) -> int:
    files = backups.plugin_files(settings.plugins)
    if not settings.database_url:
        return sum(f.stat().st_size for f in (*files, *settings.sqlite_files) if f.exists())
    with closing(Database.open(settings)) as database, database.session() as session:
        rows: int = session.scalars(select(func.pg_database_size(func.current_database()))).one()
    return rows + sum(file.stat().st_size for file in files)


def clear_out(database: Database) -> None:
    """Deletes expired sign-ins, and old guests who have nothing else stored."""
    passing = (SignIn.__table__, PhoneCode.__table__)
    has_nothing = [
        ~exists().where(key.parent == Player.id)
        for table in Base.metadata.sorted_tables
        for key in table.foreign_keys
        if key.column.table is Player.__table__ and table not in passing
    ]
    old = Player.created_at < clock.now() - EMPTY_GUESTS_LAST
    # One who is starting a drill at this moment is locked, and so is passed over.
    empty = select(Player.id).where(Player.login.is_(None), old, *has_nothing)
    with database.session() as session, database.writing(session):
        session.execute(delete(SignIn).where(expired_sign_ins()))
        guests = session.scalars(empty.limit(5_000).with_for_update(skip_locked=True)).all()
        session.execute(delete(Player).where(Player.id.in_(guests), *has_nothing))
    if guests:
        log.info("Cleared %d guests who had stored nothing.", len(guests))
