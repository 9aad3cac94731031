"""What to type to run a command on this install, where `hexspoke` is often not on the path."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from flask import has_app_context, has_request_context, request

from trainer.core.address import is_loopback
from trainer.core.settings import default_folder
from trainer.core.site import site

_WITHOUT_DATA = ("deal", "solve", "roster", "export")


def command(arguments: str, data: Path | None = None) -> str:
    """For a message: `command("plugins check")`. Templates have it too.

    It names the data folder, by default the running app's, unless that is the usual one. A visitor
    from another device is shown no paths, unless whoever runs the server has set HEXSPOKE_COMMAND.
    """
    if not _shows_paths():
        return f"hexspoke {arguments}"
    data = data or (site().settings.data if has_app_context() else None)
    if data and data != default_folder() and arguments.split()[0] not in _WITHOUT_DATA:
        arguments += f" --data {quoted(data)}"
    return f"{os.environ.get('HEXSPOKE_COMMAND') or _program()} {arguments}"


def restore_command(copy: Path | None, data: Path | None = None) -> str:
    file = quoted(copy) if copy and _shows_paths() else "FILE"
    return f"{command(f'restore {file}', data)} --replace"


def quoted(path: Path | str) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def zip_folder() -> Path | None:
    """Where the Windows zip was extracted, if we are running from that."""
    folder = Path(sys.prefix).parent
    return folder if os.name == "nt" and (folder / "hexspoke.cmd").is_file() else None


def _shows_paths() -> bool:
    if os.environ.get("HEXSPOKE_COMMAND") or not has_request_context():
        return True
    # Behind a proxy that we were not told of, everyone's address is this computer's.
    asked_for = urlsplit(request.host_url).hostname
    return is_loopback(request.remote_addr or "") and is_loopback(asked_for or "")


@cache
def _program() -> str:
    if folder := zip_folder():
        return quoted(folder / "hexspoke.cmd")
    ours = shutil.which("hexspoke", path=sysconfig.get_path("scripts"))
    if ours is None:
        return f"{quoted(sys.executable)} -m trainer"
    # An activated environment is on the path of this terminal, but not of the next one opened.
    on_path = shutil.which("hexspoke")
    if on_path and Path(on_path).samefile(ours) and "VIRTUAL_ENV" not in os.environ:
        return "hexspoke"
    return quoted(ours)
