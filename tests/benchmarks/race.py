"""Another class's answers while thirty pupils race, against while they practise or do nothing.

Each pupil answers every 1 to 3 s, and the projector asks for its part every 3 s. The racers begin
with a whole race's worth of answers behind them, since the projector's work grows with those.
"""

import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from tests.benchmarks.crowd import practise
from tests.benchmarks.players import Connection, Player, percentile
from tests.classroom.school import Class
from tests.support.server import Server
from trainer.app import create_app
from trainer.core.settings import Settings
from trainer.core.site import site

PUPILS, HANDS_BEHIND, SECONDS, ROUNDS = 30, 30, 10, 3


def become(connection, visitor):
    """Takes over the sign-in of a test's visitor."""
    token, name = visitor.token(), visitor.client.application.config["SESSION_COOKIE_NAME"]
    cookie = visitor.client.get_cookie(name).value
    connection.headers |= {"Cookie": f"{name}={cookie}", "X-CSRFToken": token}
    return connection


def racer(server, room, number):
    pupil = room.join(f"Pupil {number}", way="new")
    drill = pupil.form(f"/class/race/{room.id}").location
    player = become(Player(server, number), pupil)
    player.drill = player.json(f"/api/v1{drill}")
    for _ in range(HANDS_BEHIND):
        player.answer_hand()
    return player


def project(projector, url, stop):
    times = []
    while not stop.wait(3):
        projector.json(url)
        times.append(projector.ms)
    return times


def bystanders_times(bystanders, others, projecting=None):
    """And the projector's."""
    stop = threading.Event()
    with ThreadPoolExecutor(2 * PUPILS + 1) as pool:
        practising = [pool.submit(practise, pupil, stop) for pupil in (*bystanders, *others)]
        polling = projecting and pool.submit(project, *projecting, stop)
        stop.wait(SECONDS)
        stop.set()
        times = [pupil.result() for pupil in practising]
    return [ms for one in times[:PUPILS] for ms in one], polling.result() if polling else []


def main():
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(settings := Settings(Path(folder, "data"), rate_limits=False))
        with site(app).resources, Server(settings.data, HEXSPOKE_RATE_LIMITS="off") as server:
            room = Class(app)
            room.form("/race/new", topics="value/4", minutes="20")
            racers = [racer(server, room, number) for number in range(PUPILS)]
            projecting = (
                become(Connection(server), room.teacher),
                f"/api/pages/classes/{room.id}/race",
            )
            guests = [Player(server, PUPILS + number) for number in range(2 * PUPILS)]
            beside = {
                "nobody": ([],),
                "thirty practising": (guests[PUPILS:],),
                "thirty racing": (racers, projecting),
            }
            times, polls = {name: [] for name in beside}, []
            # In turns, so that all three meet the same load.
            for name in [*beside] * ROUNDS:
                answers, polled = bystanders_times(guests[:PUPILS], *beside[name])
                times[name] += answers
                polls += polled
            assert all(player.drill["mode"] == "race" for player in racers)
    usual, slow = median(times["nobody"]), percentile(times["nobody"], 95)
    for name, each in times.items():
        middle, tail = median(each), percentile(each, 95)
        print(f"beside {name}: median {middle:.1f} ms, ratio {middle / usual:.2f};", end=" ")
        print(f"95% under {tail:.1f} ms, ratio {tail / slow:.2f}")
    print(f"the projector's poll: {median(polls):.1f} ms")


if __name__ == "__main__":
    main()
