"""Debian's Firefox and WebKit, driven by WebDriver's commands.

The server under test is their proxy for everything. So its pages are no secure context, as in a
classroom, and nothing that a browser asks for can leave loopback.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import requests

from tests.support.browser import HOST

ENTER = "\ue007"
PATIENCE = 60
FIND = """const [selector, text] = arguments;
    return [...document.querySelectorAll(selector)].find((one) =>
        document.readyState === "complete" && one.textContent.includes(text)
        && one.getClientRects().length && getComputedStyle(one).visibility === "visible")"""


class DriverError(Exception):
    pass


def eventually(attempt, what):
    """The first true result. A page that is loading, or a program that is starting, may fail."""
    deadline, failure = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (DriverError, OSError) as error:
            failure = error
        time.sleep(0.05)
    raise AssertionError(f"Waited in vain for {what}") from failure


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Browser(ExitStack):
    """A subclass has the `programs` that it needs, `start`, and `send`."""

    def __init__(self, server, folder):
        super().__init__()
        self.server, self.folder, self.port = server, folder, free_port()

    def launch(self, *command, **variables):
        variables |= dict.fromkeys(["HOME", "TMPDIR"], str(self.folder))
        variables |= {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        process = subprocess.Popen(command, env=variables, start_new_session=True)

        @self.callback
        def stop():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()

    def open(self, path):
        self.send("Navigate", url=f"http://{HOST}{path}")

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=args)

    def find(self, selector, text=""):
        """Waits until it can be seen."""
        try:
            return eventually(lambda: self.run(FIND, selector, text), f"{selector} with {text!r}")
        except AssertionError as failure:
            failure.add_note(self.run("return `${location}\\n${document.body.innerText}`"))
            raise

    def click(self, selector, text=""):
        target = self.find(selector, text)
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", target)
        steps = [{"type": "pointerMove", "origin": target, "x": 0, "y": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", steps)

    def type(self, keys):
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.act("key", steps)

    def act(self, device, steps):
        time.sleep(0.32)  # So that it is no double tap.
        self.send("PerformActions", actions=[{"type": device, "id": device, "actions": steps}])

    def api(self, url):
        return self.run("return fetch(arguments[0]).then((reply) => reply.json())", url)


class Firefox(Browser):
    """Debian has no geckodriver, so this talks to Marionette, to which that would pass it on."""

    programs = ("firefox-esr",)

    def start(self):
        preferences = {
            "marionette.port": self.port,
            "network.dns.disabled": True,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.proxy.type": 1,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": self.server.port for scheme in ("http", "ssl")},
            "services.settings.server": "data:,",
        }
        lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
        (self.folder / "user.js").write_text("".join(lines))
        options = "--headless", "--marionette", "--profile", self.folder
        self.launch("firefox-esr", *options, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1")
        address = "127.0.0.1", self.port
        connection = eventually(lambda: socket.create_connection(address, PATIENCE), "Firefox")
        self.stream = self.enter_context(self.enter_context(connection).makefile("rwb"))
        self.receive()
        self.send("NewSession")

    def receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **body):
        message = json.dumps([0, 0, f"WebDriver:{command}", body]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        *_, error, reply = self.receive()
        if error:
            raise DriverError(error["message"])
        return reply.get("value")


class WebKit(Browser):
    programs = ("WebKitWebDriver", "xvfb-run")

    def start(self):
        self.launch("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={self.port}")
        self.http = self.enter_context(requests.Session())
        self.http.trust_env = False
        self.url = f"http://127.0.0.1:{self.port}/session"
        eventually(lambda: self.http.get(f"http://127.0.0.1:{self.port}/status").ok, "WebKit")
        proxy = dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{self.server.port}")
        wanted = {"proxy": {"proxyType": "manual", **proxy}}
        self.url += "/" + self.post("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def post(self, path, **body):
        response = self.http.post(self.url + path, json=body, timeout=PATIENCE)
        if not response.ok:
            raise DriverError(response.text)
        return response.json()["value"]

    def send(self, command, **body):
        paths = {"Navigate": "/url", "ExecuteScript": "/execute/sync", "PerformActions": "/actions"}
        return self.post(paths[command], **body)
