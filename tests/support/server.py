"""The real `hexspoke serve`, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
HEXSPOKE = [sys.executable, "-m", "trainer"]


def environment(**extra):
    """Without the settings of any real install on this machine."""
    ours = ("HEXSPOKE_", "DATABASE_URL")
    return {k: v for k, v in os.environ.items() if not k.startswith(ours)} | extra


def hexspoke(*args, **variables):
    command = [*HEXSPOKE, *map(str, args)]
    env = environment(**variables)
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=120)


class Server:
    """Started again, it takes the same port."""

    def __init__(self, data, *args, command=HEXSPOKE, cwd=ROOT, **variables):
        self.data, self.args, self.command, self.cwd = data, args, command, cwd
        self.variables, self.port = variables, 0

    def start(self):
        options = ["--data", str(self.data), "--port", str(self.port), "--no-browser", *self.args]
        log, name = tempfile.mkstemp(suffix=".log", dir=self.data.parent)
        self.log = Path(name)
        self.process = subprocess.Popen(
            [*self.command, "serve", *options],
            cwd=self.cwd,
            env=environment(**self.variables),
            stdout=log,
            stderr=log,
        )
        os.close(log)
        deadline = time.monotonic() + 90
        while "Ctrl+C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        self.port = int(re.search(r"running at http://[^:]+:(\d+)", self.output)[1])
        return self

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
