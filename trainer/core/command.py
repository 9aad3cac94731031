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
    given = os.environ.get("HEXSPOKE_COMMAND")
    if not given and has_request_context() and not _at_the_server():
        return f"hexspoke {arguments}"
    data = data or (site().settings.data if has_app_context() else None)
    if data and data != default_folder() and arguments.split()[0] not in _WITHOUT_DATA:
        arguments += f" --data {quoted(data)}"
    return f"{given or _program()} {arguments}"


def quoted(path: Path | str) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def _at_the_server() -> bool:
    # Behind a proxy that we were not told of, everyone's address is this computer's.
    asked_for = urlsplit(request.host_url).hostname
    return is_loopback(request.remote_addr or "") and is_loopback(asked_for or "")


@cache
def _program() -> str:
    in_the_zip = Path(sys.prefix).parent / "hexspoke.cmd"
    if os.name == "nt" and in_the_zip.is_file():
        return quoted(in_the_zip)
    ours = shutil.which("hexspoke", path=sysconfig.get_path("scripts"))
    if ours is None:
        return f"{quoted(sys.executable)} -m trainer"
    # An activated environment is on the path of this terminal, but not of the next one opened.
    on_path = shutil.which("hexspoke")
    if on_path and Path(on_path).samefile(ours) and "VIRTUAL_ENV" not in os.environ:
        return "hexspoke"
    return quoted(ours)
