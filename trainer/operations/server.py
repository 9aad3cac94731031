"""Serves the app with waitress."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from dataclasses import replace

from flask import Flask
from waitress.server import create_server

from trainer.app import create_app
from trainer.core.errors import SetupError
from trainer.core.settings import Settings
from trainer.core.site import site

# Up to 32 requests may wait for the coach and 32 for charts. The rest are for moves and answers.
THREADS = 80
LARGEST_UPLOAD = 32 * 1024 * 1024
# Windows has only select(), which stops at 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 2_000


def serve(settings: Settings, when_ready: Callable[[Flask], None]) -> None:
    """Until Ctrl+C or SIGTERM. Port 0 takes any free port."""
    with _listen(settings.host, settings.port) as listener:
        app = create_app(replace(settings, port=listener.getsockname()[1]))
        with site(app).resources:
            _allow_many_connections()
            # A short queue is normal when a whole class presses Enter together.
            logging.getLogger("waitress.queue").setLevel(logging.ERROR)
            server = create_server(
                app,
                sockets=[listener],
                threads=THREADS,
                connection_limit=CONNECTIONS,
                asyncore_use_poll=True,
                max_request_body_size=LARGEST_UPLOAD,
                clear_untrusted_proxy_headers=not settings.proxies,
                ident="Hexspoke",
            )
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            gc.freeze()  # What has been loaded so far stays, so no collection need walk it.
            when_ready(app)
            server.run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is already in use, perhaps by another Hexspoke. "
                f"Close that, or choose another port: --port {port % 65535 + 1}."
            ) from error
        raise SetupError(
            f"Cannot listen on {host}, port {port} ({error.strerror}). Check --host and --port."
        ) from error


def _allow_many_connections() -> None:
    """A Mac lets a program open only 256 files unless it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * CONNECTIONS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
