"""The Windows zip, under Wine: `make test-windows`.

Needs Debian's wine, wine64 and binutils-mingw-w64-x86-64.
"""

import json
import os
import re
import socket
import subprocess
import time
import zipfile
from contextlib import contextmanager
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.operations.test_proxy import free_port
from tests.support.client import Client
from tests.support.server import ROOT, environment

ALONE, TEACH = "Practise alone.cmd", "Teach a class.cmd"


class Windows:
    def __init__(self, prefix):
        self.drive = prefix / "drive_c"
        self.env = environment(
            WINEPREFIX=str(prefix),
            WINEDEBUG="-all",
            # NumPy needs the zip's own C runtime, and Wine's WMI crashes Python 3.12.
            WINEDLLOVERRIDES="ucrtbase=n,b;wbemprox=d;winedbg.exe=d;mscoree=d;mshtml=d",
            LC_ALL="C.UTF-8",
            BROWSER="cmd /c echo Browser: %s",
            PYTHONHOME="C:\\Some other Python",
        )
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.env, check=True)
        # Rust extensions import one function from a library that Windows 10 has and Wine 8 lacks.
        exports = prefix / "forward.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, exports]
        subprocess.run(link, check=True)
        self.folder = self.drive / "Zoë's lessons" / "Hexspoke é"
        zipfile.ZipFile(ROOT / "dist" / "hexspoke-windows.zip").extractall(self.folder)

    @contextmanager
    def started(self, name, *args, folder=None):
        """Yields the process, and a function that reads its window."""
        file = "C:\\" + str((folder or self.folder).relative_to(self.drive) / name)
        command = ["wine", "cmd", "/c", file.replace("/", "\\"), *map(str, args)]
        # Wine cannot give Python a file to write to, only a pipe.
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, cwd=self.drive, env=self.env, **streams) as process:
            os.write(process.stdin.fileno(), b"\r\n")  # The key that ends a `pause`.
            os.set_blocking(process.stdout.fileno(), False)
            shown = bytearray()

            def window():
                shown.extend(process.stdout.read() or b"")
                return shown.decode(errors="replace")

            try:
                yield process, window
            finally:
                process.kill()

    def run(self, *command, **options):
        with self.started(*command, **options) as (process, window):
            return process.wait(300), window()

    @contextmanager
    def serving(self, *command):
        """Yields the address that the browser was sent to. Ends as a power cut would."""
        with self.started(*command) as (process, window):
            try:
                deadline = time.monotonic() + 300
                while not (opened := re.search(r"Browser: (\S+)\s", window())):
                    assert process.poll() is None and time.monotonic() < deadline, window()
                    time.sleep(0.2)
                yield opened[1]
                assert "Traceback" not in window() and "ERROR" not in window(), window()
            finally:
                self.switch_off()

    def switch_off(self):
        for option in "--kill", "--wait":
            subprocess.run(["wineserver", option], env=self.env)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    windows = Windows(tmp_path_factory.mktemp("wine"))
    yield windows
    windows.switch_off()


def class_list():
    book, file = Workbook(), BytesIO()
    for row in ("First name", "Last name"), ("Zoë", "Marsh"), ("Sam", "Lee"):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def eventually(look):
    for _ in range(240):
        if found := look():
            return found
        time.sleep(0.5)
    pytest.fail("It never happened.")


def test_practising_then_teaching_with_a_kill_between(windows):
    port = free_port()
    (second := windows.drive / "Zoë's stick").mkdir()
    with (windows.folder / "Backup folder.txt").open("a", encoding="utf-8") as file:
        file.write("C:\\Zoë's stick")
    with windows.serving(ALONE, "--port", port) as url:
        client = Client(url)
        drill = client.post("/api/v1/drills", kind="value")
        while not drill["finished"]:
            drill = client.answer(drill)
        game = client.post("/api/v1/games", deal=7, mode="coached")
        client.move(game, client.post(f"/api/v1/games/{game['id']}/hint")["move"])
        chart = next(iter(client.json("/api/v1/progress")["charts"].values()))
        eventually(lambda: "<svg" in client.get(chart).text)
        assert client.get("/static/core/page.js").headers["Content-Type"].startswith("text/java")

        status, window = windows.run(ALONE, "--port", port)
        assert (status, f"Browser: {url}" in window) == (0, True), window
        assert "for this computer only" in windows.run(TEACH, "--port", port)[1]
        assert windows.run("hexspoke.cmd", "backup", "C:\\Zoë.zip")[0] == 0
        (data,) = windows.drive.glob("users/*/AppData/Local/hexspoke")
        eventually(lambda: list(data.glob("backups/daily-*.zip")))
        eventually(lambda: list(second.glob("daily-*.zip")))

    with windows.serving(TEACH, "--port", port) as invitation:
        assert client.json("/api/v1/progress")["answers"] == 20
        assert client.json(f"/api/v1/games/{game['id']}")["turn"] == 1
        teacher = Client(url)
        assert "hexspoke.cmd" in teacher.get("/account/sign-in").text
        teacher.form(invitation.removeprefix(url), name="Ms Okafor", password="eight spokes")
        room = teacher.form("/teach/classes", name="9B").url.removeprefix(url)
        preview = teacher.send(f"{room}/list", files={"file": ("9B.xlsx", class_list())})
        assert "Zoë Marsh" in preview.text, preview.text
        assert f"Browser: {url}/teach" in windows.run(TEACH, "--port", port)[1]

    restore = ["restore", "C:\\Zoë.zip", "--data", "C:\\restored"]
    assert windows.run("hexspoke.cmd", *restore)[0] == 0
    assert not list(windows.folder.rglob("*.sqlite3"))


def test_the_zips_python_uses_the_compiled_files_as_they_come(windows):
    def compiled():
        return {file: file.stat().st_mtime_ns for file in windows.folder.rglob("*.pyc")}

    shipped = zipfile.ZipFile(ROOT / "dist" / "hexspoke-windows.zip").namelist()
    before = compiled()
    assert windows.run("hexspoke.cmd", "serve", "--help")[0] == 0
    assert compiled() == before
    assert len(before) == sum(name.endswith(".pyc") for name in shipped) > 0


def test_commands_take_their_arguments_and_give_their_status(windows):
    assert json.loads(windows.run("hexspoke.cmd", "deal", 7, "--json")[1])["deal"] == 7
    assert windows.run("hexspoke.cmd", "deal", 0)[0] == 2


@pytest.mark.parametrize("launcher", [ALONE, TEACH])
def test_a_busy_port_and_an_unopened_zip_get_plain_messages(windows, launcher):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        window = windows.run(launcher, "--port", busy.getsockname()[1])[1]
    assert "already in use" in window and "Traceback" not in window, window

    # Windows extracts only the file that was double-clicked.
    (alone := windows.drive / "Temp1_hexspoke-windows.zip").mkdir(exist_ok=True)
    (alone / launcher).write_bytes((windows.folder / launcher).read_bytes())
    assert "Extract All" in windows.run(launcher, folder=alone)[1]


def test_an_anki_deck_can_be_exported(windows):
    export = ["export", "byte", "--format", "anki", "--out", "C:\\deck.apkg"]
    assert windows.run("hexspoke.cmd", *export)[0] == 0
    assert "collection.anki2" in zipfile.ZipFile(windows.drive / "deck.apkg").namelist()
