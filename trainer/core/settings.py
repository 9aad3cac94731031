"""How one server is set up."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from trainer.core.errors import SetupError


@dataclass(frozen=True)
class Settings:
    data: Path
    database_url: str | None = None
    host: str = "127.0.0.1"
    port: int = 8016
    public_url: str | None = None
    proxies: int = 0
    rate_limits: bool = True
    #: Where each daily backup is copied to.
    second_backups: Path | None = None

    @classmethod
    def from_environment(cls, data: Path | None = None) -> "Settings":
        folder = data or default_folder()
        return cls(
            data=folder.expanduser().absolute(),
            database_url=_variable("DATABASE_URL"),
            public_url=_public_url(),
            proxies=_proxies(),
            rate_limits=(_variable("HEXSPOKE_RATE_LIMITS") or "on").lower() != "off",
        )

    @property
    def sqlite_file(self) -> Path:
        return self.data / "hexspoke.sqlite3"

    @property
    def sqlite_files(self) -> list[Path]:
        """The database, and the logs that SQLite may keep beside it."""
        return [Path(f"{self.sqlite_file}{end}") for end in ("", "-wal", "-shm", "-journal")]

    @property
    def plugins(self) -> Path:
        return self.data / "plugins"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def before_upgrade(self) -> Path:
        return self.data / "before-upgrade"

    @property
    def before_restore(self) -> Path:
        return self.data / "before-restore"

    @property
    def moved_note(self) -> Path:
        return self.data / "moved-to-postgres.txt"

    @property
    def is_abandoned(self) -> bool:
        """Whether these settings name a SQLite database that PostgreSQL has taken over from."""
        with suppress(OSError):
            return not self.database_url and self.moved_note.exists()
        return False

    def refuse_if_abandoned(self) -> None:
        if self.is_abandoned:
            raise SetupError(
                f"The data in {self.data} has moved to PostgreSQL, and DATABASE_URL is not set. "
                "Set it as the server has it. To go back to the data as it was before the move, "
                f"delete {self.moved_note.name} in that folder."
            )

    @property
    def place(self) -> str:
        """Where the database is, for a message. The address itself may hold a password."""
        return "at DATABASE_URL" if self.database_url else f"in {self.data}"


def default_folder() -> Path:
    return user_data_path("hexspoke", appauthor=False)


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _public_url() -> str | None:
    url = _variable("HEXSPOKE_PUBLIC_URL")
    if url is None:
        return None
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?/*", url, re.IGNORECASE):
        raise SetupError(
            f"HEXSPOKE_PUBLIC_URL is {url!r}. Give an address with no path, "
            "like https://hex.example.org."
        )
    return url.lower().rstrip("/")


def _proxies() -> int:
    count = _variable("HEXSPOKE_PROXIES") or "0"
    if not count.isdecimal():
        raise SetupError(
            f"HEXSPOKE_PROXIES is {count!r}. Give the number of proxies in front, usually 1."
        )
    return int(count)
