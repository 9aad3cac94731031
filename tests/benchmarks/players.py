"""Scripted players, each on one open connection. `requests` would cost as much as the server."""

import json
import tempfile
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from time import perf_counter

from tests.support.deals import SHORTEST_WIN, WINS
from tests.support.server import Server

SLIPS = 0.1


@contextmanager
def new_server(**options):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data"), **options) as server:
        yield server


def percentile(values, percent):
    return sorted(values)[len(values) * percent // 100]


class Connection:
    def __init__(self, server):
        self.http = HTTPConnection("127.0.0.1", server.port, timeout=120)
        self.headers = {"Content-Type": "application/json"}

    def send(self, path, body=None):
        """The status and the content. Raises on a 4xx or 5xx."""
        started = perf_counter()
        content = None if body is None else json.dumps(body).encode()
        self.http.request("POST" if content else "GET", path, content, self.headers)
        response = self.http.getresponse()
        content = response.read()
        self.ms = 1000 * (perf_counter() - started)
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.split(";")[0]
        if response.status >= 400:
            raise RuntimeError(f"{path}: {response.status} {content[:200]}")
        return response.status, content

    def json(self, path, body=None):
        return json.loads(self.send(path, body)[1])


class Player(Connection):
    """After `answer` or `move`, `ms` is how long the server took over it."""

    def __init__(self, server, seed=0):
        super().__init__(server)
        self.rng = Random(seed)
        self.headers["X-CSRFToken"] = self.json("/api/v1/session")["csrf_token"]
        self.drill = self.json("/api/v1/drills", {"kind": "value"})
        self.game = None

    def answer(self):
        first, *_ = self._answers(1)
        self.drill |= self.json(f"/api/v1/drills/{self.drill['id']}/answers", first)
        return 1

    def answer_hand(self):
        answers = self._answers(5)
        self.drill |= self.json(f"/api/v1/drills/{self.drill['id']}/batch", {"answers": answers})
        return len(answers)

    def _answers(self, count):
        if self.drill["finished"]:
            self.drill = self.json("/api/v1/drills", {"kind": "value"})
        return [
            {
                "question": question["id"],
                "answer": f"{int(question['expected'], 16) ^ (self.rng.random() < SLIPS):X}",
                "ms": self.rng.randrange(600, 3000),
            }
            for question in self.drill["questions"][:count]
        ]

    def move(self):
        if not self.game or self.game["status"] != "playing":
            self.game = self.json("/api/v1/games", {"deal": SHORTEST_WIN})
        body = {"move": WINS[SHORTEST_WIN][self.game["turn"]], "turn": self.game["turn"]}
        self.game = self.json(f"/api/v1/games/{self.game['id']}/moves", body)
