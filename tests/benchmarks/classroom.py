"""Queries and time for each class page, with 30 pupils and with 300. Run from the root:

python -m tests.benchmarks.classroom

Each pupil is made to look as if they had just finished the first ready lesson. Then what
polling costs: a pupil's list as closed work piles up, and pages on which nothing has changed.
"""

import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from sqlalchemy import event, insert

from tests.classroom.school import Class, Teacher
from trainer.app import create_app
from trainer.classroom.tables.assignments import Attempt
from trainer.core import clock
from trainer.core.settings import Settings
from trainer.core.site import site, writing
from trainer.core.tables import opaque_id
from trainer.drills.tables import Drill
from trainer.learning import readings
from trainer.learning.tables import Reading, SkillSummary
from trainer.practice.model import VALUES, Skill
from trainer.tutorial.tables import Completion

SIZES = (30, 300)
REPEATS = 7
CLOSED = (20, 200)
POLLS = 31
PAGES = (
    *("", "/pupils", "/cards", "/join", "/live", "/charts"),
    *("/work/{work}", "/marks", "/marks.csv", "/marks.xlsx"),
    *("/columns/{work}", "/topics", "/reports", "/export", "/moodle.csv"),
)


def filled_class(app, teacher, size, answers):
    """`answers` is how many each pupil gave in each drill and check."""
    room, rng = Class(app, teacher), Random(size)
    room.add_list("Name,ID\n" + "\n".join(f"Sam Lee,{number:05}" for number in range(size)))
    room.form("/lessons/binary")
    room.assign("drill", timed="on")
    room.assign("deal")
    rounds = [assignment for assignment in room.assignments if assignment.kind]
    rows = {table: [] for table in (Drill, Attempt, Reading, Completion, SkillSummary)}
    for enrolment in room.enrolments:
        _add_lesson(rows, enrolment, rounds, answers, rng)
    with app.app_context(), writing() as session:
        for table, values in rows.items():
            session.execute(insert(table), values)
    room.work = rounds[0].id
    return room


def _add_lesson(rows, enrolment, rounds, answers, rng):
    now, player, skill = clock.now(), {"player_id": enrolment.player_id}, Skill()
    rows[Completion].append({**player, "slug": "bits"})
    for work in rounds:
        drill, mode = opaque_id(), "check" if work.type_name == "check" else "practice"
        common = {**player, "kind": work.kind, "bits": work.bits}
        rights = [rng.random() < 0.8 for _ in range(answers)]
        rows[Drill].append(
            {**common, "id": drill, "mode": mode, "focus": [], "hand": [], "utc_offset": 0}
            | {"length": answers, "answered": answers, "correct": sum(rights)}
            | {"started_at": now, "finished_at": now}
        )
        rows[Attempt].append(
            {"drill_id": drill, "assignment_id": work.id, "enrolment_id": enrolment.id}
        )
        for number, right in enumerate(rights, 1):
            value, other = rng.sample(VALUES, 2)
            parts, ms = [[value, value if right else other]], rng.randrange(800, 6000)
            skill.read(work.kind, parts, right, ms, now.date())
            rows[Reading].append(
                {**common, "source": mode, "occasion": drill, "number": number, "item": value}
                | {"expected": value, "given": parts[0][1], "correct": right, "parts": parts}
                | {"skill": work.kind, **readings.timing(now, ms)}
            )
    rows[SkillSummary].append({**player, "skill": rounds[0].kind, "state": skill.to_json()})


def queries_of(room, page):
    engine, made = site(room.app).database.engine, []

    def count(*_):
        made.append(1)

    event.listen(engine, "before_cursor_execute", count)
    try:
        assert room.get(page.format(work=room.work)).status_code == 200
    finally:
        event.remove(engine, "before_cursor_execute", count)
    return len(made)


def milliseconds(action):
    started = perf_counter()
    action()
    return 1000 * (perf_counter() - started)


def pupil_after(app, teacher, closed):
    """In a class that has closed so many checks, all of which they sat, and has one open."""
    room = Class(app, teacher)
    pupil = room.join("Sam Lee")
    for _ in range(closed):
        pupil.work(room.assign("check", length="1"), 1)
    room.form("/work/close")
    room.assign("drill")
    return pupil


def poll_costs(*polls):
    """Median ms for each (visitor, url), asked in turn so that all meet the same load."""
    times = [[milliseconds(partial(who.json, url)) for who, url in polls] for _ in range(POLLS)]
    return [median(each) for each in zip(*times, strict=True)]


def unchanged(who, url):
    return who, f"{url}?stamp={who.json(url)['stamp']}"


def report_polling(app, teacher, rooms):
    url = "/api/pages/class-work"
    early, late = (pupil_after(app, teacher, closed) for closed in CLOSED)
    few, many, idle = poll_costs((early, url), (late, url), unchanged(late, url))
    print(f"a pupil's poll after {CLOSED} closed checks: {few:.1f} and {many:.1f} ms,", end=" ")
    print(f"ratio {many / few:.2f}; unchanged, {idle:.1f} ms")
    for size, room in zip(SIZES, rooms, strict=True):
        url = f"/api/pages/classes/{room.id}/live"
        whole, idle = poll_costs((teacher, url), unchanged(teacher, url))
        print(f"the live view's poll with {size} pupils: {whole:.1f} ms; unchanged, {idle:.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder), rate_limits=False))
        with site(app).resources:
            teacher = Teacher(app)
            rooms = [filled_class(app, teacher, size, answers=25) for size in SIZES]
            print(f"{'page':14}{'queries':>12}{'median ms':>16}{'ratio':>7}   for {SIZES} pupils")
            for page in PAGES:
                few, many = (queries_of(room, page) for room in rooms)
                quick, slow = (
                    median(milliseconds(lambda: queries_of(room, page)) for _ in range(REPEATS))  # noqa: B023
                    for room in rooms
                )
                print(f"{page or '/':14}{few:6}{many:6}{quick:8.0f}{slow:8.0f}{slow / quick:7.1f}")
            for size, room in zip(SIZES, rooms, strict=True):
                print(f"making {size} login cards: {milliseconds(room.make_cards):.0f} ms")
            report_polling(app, teacher, rooms)


if __name__ == "__main__":
    main()
