"""Measure the progress page on a real server, and its verdicts on simulated learners.

python -m tests.benchmarks.progress [waits | drawing | speed | class | forecast | sight]
"""

import html
import io
import multiprocessing
import os
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from itertools import product
from pathlib import Path
from random import Random, uniform
from statistics import median
from time import perf_counter, process_time, sleep
from types import SimpleNamespace

from matplotlib.figure import Figure

from tests.benchmarks.players import Player, percentile
from tests.drills.practice import Practice
from tests.practice.readers import Reader, judged
from tests.progress.histories import answers_of
from tests.support.client import Client
from tests.support.server import Server
from tests.support.visitor import PASSWORD
from trainer.accounts import passwords
from trainer.accounts.tables import Player as Account
from trainer.charts.rendering import render
from trainer.commands.options import inside_app
from trainer.core import clock
from trainer.core.settings import Settings
from trainer.core.site import db, writing
from trainer.demo import cast, diary
from trainer.demo.diary import Learner
from trainer.learning import readings
from trainer.learning.preferences import Preferences
from trainer.practice.model import DEFAULT_TARGET_MS
from trainer.practice.modes import CHECK, PRACTICE
from trainer.practice.paths import Standing
from trainer.progress.forecast import forecast
from trainer.progress.report import Selection, build_report

SIZES = (10_000, 100_000)
ROUNDS = 5
PUPILS = int(os.environ.get("PUPILS", 300))
SPAWN = multiprocessing.get_context("spawn")
LEARNERS = 200
READERS = int(os.environ.get("READERS", 100))
SIGHT_KINDS = [("value", 4), ("byte", 8)]


def fill(data, sizes):
    """Players 0, 1, … with so many `value` answers each, over 100 days, and a few games."""
    password_hash = passwords.hash_password(PASSWORD)
    with inside_app(Settings(data)):
        for index, size in enumerate(sizes):
            with writing():
                player = Account(name=str(index), login=str(index), password_hash=password_hash)
                db().add(player)
                db().flush()
                learner, first = Learner(Random(index), rate=0.12), clock.now() - timedelta(101)
                drills = 0
                while learner.answered < size:
                    at = first + timedelta(100 * learner.answered // size)
                    diary.drill(player.id, learner, "value", PRACTICE if drills % 25 else CHECK, at)
                    drills += 1
                    db().flush()
                for deal in range(1, 6):
                    diary.game(player.id, learner, "classic", deal, False, first + timedelta(deal))
                readings.rebuild(db(), player.id)


class Browser(Client):
    def __init__(self, server, name):
        super().__init__(server.url)
        self.form("/account/sign-in", name=name, password=PASSWORD)
        self.drill = {"finished": True}

    def open(self):
        """The addresses of the charts that the page opens with."""
        unfolded = self.get("/progress").text.partition('class="more"')[0]
        charts = [html.unescape(url) for url in re.findall(r'<img src="([^"]+)"', unfolded)]
        assert len(charts) >= 2
        return charts

    def look(self):
        """Seconds for the page and those charts, asked for as the page's own script does."""
        started, charts = perf_counter(), self.open()
        with ThreadPoolExecutor(len(charts)) as pool:
            replies = list(pool.map(self.get, charts))
        for url, first in zip(charts, replies, strict=True):
            reply, tries = first, 0
            while reply.status_code == 503:
                tries += 1
                sleep(min(tries, 5) * uniform(0.5, 1.5))
                reply = self.get(url)
            reply.raise_for_status()
        return perf_counter() - started

    def curve_after_a_drill(self, pause=4):
        """Seconds for the page, and then for its lead curve."""
        self.answer_one()
        while not self.drill["finished"]:
            self.answer_one()
        sleep(pause)
        started, charts, opened = perf_counter(), self.open(), perf_counter()
        self.get(charts[0]).raise_for_status()
        return opened - started, perf_counter() - opened

    def answer_one(self):
        if self.drill["finished"]:
            self.drill = self.post("/api/v1/drills", kind="value")
        started = perf_counter()
        self.drill = self.answer(self.drill)
        return perf_counter() - started


def spin():
    while True:
        pass


def waits(data):
    """Each round has a new server, so its first curve finds no worker left over."""
    fill(data, [300])
    rounds = []
    for _ in range(ROUNDS):
        with Server(data, HEXSPOKE_RATE_LIMITS="off") as server:
            player = Browser(server, "0")
            first, later = player.curve_after_a_drill(), player.curve_after_a_drill()
        with ExitStack() as stack:
            player = Browser(stack.enter_context(Server(data, HEXSPOKE_RATE_LIMITS="off")), "0")
            for _ in range(os.cpu_count()):
                program = SPAWN.Process(target=spin)
                program.start()
                stack.callback(program.kill)
            rounds.append(
                [first, later, player.curve_after_a_drill(), player.curve_after_a_drill()]
            )
    for what, of in ("the curve", lambda pair: pair[1]), ("the page and the curve", sum):
        first, later, busy_first, busy = (
            1000 * median(map(of, its)) for its in zip(*rounds, strict=True)
        )
        print(f"{what}, four seconds after a drill: {later:.0f} ms")
        print(f"  a server's first: {first:.0f} ms, {first / later:.1f} times (target: 3 or less)")
        print(f"  every core busy: {busy:.0f} ms, {busy / later:.1f} times (target: 5 or less)")
        print(f"  both at once: {busy_first:.0f} ms")


def drawing(data):
    def plain():
        figure = Figure()
        figure.add_subplot().plot(range(20), range(20))
        figure.savefig(io.BytesIO(), format="svg")

    def ours():
        for name in report.unfolded:
            render(report.charts[name].drawing, report.charts[name].size, "light", "svg", "")

    def cpu_ms(work):
        started = process_time()
        work()
        return 1000 * (process_time() - started)

    with inside_app(Settings(data)):
        with writing():
            sam = Account(name=cast.CAST[0].name)
            db().add(sam)
            db().flush()
            cast.act_out(cast.CAST[0], sam.id, clock.now())
        report = build_report(sam.id, Selection(), Preferences(), clock.today())
    turns = [(cpu_ms(plain), cpu_ms(ours)) for _ in range(4 * ROUNDS)]
    one, page = map(median, zip(*turns, strict=True))
    print(f"CPU for a plain line chart: {one:.0f} ms; for Sam's {report.unfolded}: {page:.0f} ms")
    print(f"  {page / one:.1f} times (target: 8 or less)")


def speed(data):
    fill(data, [*SIZES, 500])
    with Server(data, HEXSPOKE_RATE_LIMITS="off") as server:
        Browser(server, "2").look()  # Starts the workers.
        players = [Browser(server, "0"), Browser(server, "1")]

        def compare(what, measure, rounds):
            times = [[measure(player) for player in players] for _ in range(rounds)]
            small, large = (1000 * median(column) for column in zip(*times, strict=True))
            print(f"{what}: {small:.1f} ms, {large:.1f} ms: {large / small:.2f} times as long")

        print(f"At {SIZES[0]:,} and at {SIZES[1]:,} answers")
        compare("page and charts, first visit", Browser.look, 1)
        compare("page and charts, after an answer", lambda p: p.answer_one() and p.look(), ROUNDS)
        compare("page and charts, unchanged", Browser.look, 3 * ROUNDS)
        compare("answering", Browser.answer_one, 200)


def answer_until(server, stop, sent):
    """In a process of its own, so that the pupils' threads here cannot hold it up."""
    player = Player(server)
    while not stop.wait(0.1):
        player.answer()
        sent.put(player.ms)


def year_group(data):
    fill(data, [300] * PUPILS)
    with Server(data, HEXSPOKE_RATE_LIMITS="off") as server:
        pupils = [Browser(server, str(index)) for index in range(PUPILS)]
        stop, sent = SPAWN.Event(), SPAWN.Queue()
        place = SimpleNamespace(port=server.port)
        SPAWN.Process(target=answer_until, args=(place, stop, sent), daemon=True).start()
        alone = median(sent.get() for _ in range(100))
        print(f"a lone player's answer: median {alone:.1f} ms")
        with ThreadPoolExecutor(PUPILS) as pool:
            for what, work in ("page", Browser.open), ("page and its charts", Browser.look):
                started, times = perf_counter(), []
                looks = [pool.submit(work, pupil) for pupil in pupils]
                while not all(look.done() for look in looks):
                    times.append(sent.get())
                assert all(look.result() for look in looks)
                print(f"{PUPILS} pupils had their {what} in {perf_counter() - started:.0f} s")
                for name, ms in [
                    ("median", median(times)),
                    ("95th percentile", percentile(times, 95)),
                    ("slowest", max(times)),
                ]:
                    print(f"  a bystander's {name}: {ms:.0f} ms, {ms / alone:.1f} times")
        stop.set()
    print("target: 15 times or less at the 95th percentile")


def until_fluent(learner, most=4000):
    """Practises under the real chooser, until the real learner model says fluent."""
    practice, given = Practice(learner.rng.random()), []
    step = Standing(practice.kind, 4, practice.skill, DEFAULT_TARGET_MS)
    while len(given) < most and not step.fluent:
        item = practice.ask()
        read, ms = learner.read(item)
        practice.hear(read == item, ms)
        given.append((read == item, ms / 1000))
    return answers_of(*zip(*given, strict=True))


def forecasts(_):
    made, right, declined, widths = 0, 0, 0, []
    # The forecast's thresholds were chosen on seeds below 1000.
    for seed in range(1000, 1000 + LEARNERS):
        rng = Random(seed)
        shape = {"first_ms": (6000, 12000), "rate": (0.2, 0.33), "scatter": (0.15, 0.4)}
        answers = until_fluent(Learner(rng, **{k: rng.uniform(*v) for k, v in shape.items()}))
        for done in (n for n in (120, 240, 480) if n < len(answers)):
            if not (left := forecast(answers[:done], DEFAULT_TARGET_MS / 1000)):
                declined += 1
                continue
            fewest, most = left
            made += 1
            right += fewest <= len(answers) - done <= most
            widths.append((done + most) / (done + fewest))
    print(f"{LEARNERS} simulated learners, asked after 120, 240 and 480 answers until fluent")
    print(f"{made} ranges given, {declined} declined; {right} ({right / made:.0%}) held the truth")
    print(f"in total practice, a range's end is typically {median(widths):.1f} times its start")


def sight(_):
    """The estimator's thresholds were chosen on seeds below 1000."""
    print(f"Verdicts in % on {READERS} simulated readers each, after 200 answers to the chooser")
    troubles = [{"base": base} for base in (300, 600, 1500, 2500)]
    troubles += [{"per_letter": 400, "lapses": 0.1}, {"weak": "7BDE"}, {"warm_up": 3}]
    for trouble, per_spoke, (kind, bits) in product(troubles, (230, 30), SIGHT_KINDS):
        stage, seeds = (Reader(per_spoke, **trouble), 200), range(1000, 1000 + READERS)
        found = Counter(judged(seed, stage, kind=kind, bits=bits).verdict for seed in seeds)
        shares = ", ".join(f"{name} {100 * n / READERS:.0f}" for name, n in found.most_common())
        print(f"{per_spoke} ms, {kind}, {trouble}: {shares}")


def main():
    parts = {"waits": waits, "drawing": drawing, "speed": speed, "class": year_group}
    parts |= {"forecast": forecasts, "sight": sight}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder, "data"))


if __name__ == "__main__":
    main()
