"""Each way of installing, in a clean environment away from the checkout: `make test-installs`."""

import os
import re
import subprocess
import sys
import venv

import pytest

from tests.support.client import Client
from tests.support.deals import SHORTEST_WIN, WINS
from tests.support.server import ROOT, Server

PAGES = ["/", "/play", "/games", "/drills", "/progress", "/worksheets", "/join", "/account"]


def pip(*args, into=sys.executable):
    command = [sys.executable, "-m", "pip", "--quiet", "--python", into, *args]
    subprocess.run(command, check=True)


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("hexspoke-*.whl"))


def git_url(_):
    """Holds what has been committed."""
    return f"git+{ROOT.as_uri()}"


def check_page_and_its_files(client, path):
    page = client.get(path)
    assert page.status_code == 200, path
    for file in set(re.findall(r'"(/static/[^"]+)"', page.text)):
        assert client.get(file).status_code == 200, file
    return page.text


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """Of one environment for both ways, so that the libraries are installed only once."""
    venv.create(folder := tmp_path_factory.mktemp("env"))
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_runs_the_main_job(source, scripts, tmp_path):
    pip("uninstall", "--yes", "hexspoke", into=scripts / "python")
    pinned = ["--constraint", ROOT / "constraints.txt"]
    pip("install", "--no-compile", *pinned, source(tmp_path), into=scripts / "python")
    server = Server(tmp_path / "data", command=[scripts / "hexspoke"], cwd=tmp_path, PYTHONPATH="")

    with server:
        client = Client(server.url)
        game = client.post("/api/v1/games", deal=SHORTEST_WIN)
        for move in WINS[SHORTEST_WIN]:
            game = client.move(game, move)
        drill = client.post("/api/v1/drills", kind="value")
        while not drill["finished"]:
            drill = client.answer(drill)

    with server:
        progress = client.json("/api/v1/progress")
        assert [progress[total] for total in ("answers", "correct", "won")] == [20, 20, 1]
        assert progress["charts"]
        for url in progress["charts"].values():
            assert "<svg" in client.get(url).text
        sections = set(re.findall(r'"(/tutorial/[a-z-]+)"', client.get("/tutorial").text))
        assert len(sections) >= 10
        for path in [*PAGES, *sections, f"/drills/{drill['id']}", f"/games/{game['id']}"]:
            check_page_and_its_files(client, path)
