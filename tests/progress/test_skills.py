"""Counting against seeing, through the routes."""

from datetime import timedelta
from random import Random

from sqlalchemy import select

from tests.practice.readers import Reader
from tests.progress.histories import days_ago
from tests.progress.test_page import read_glyph
from tests.support.visitor import Visitor
from trainer.drills.catalogue import kinds
from trainer.drills.tables import Drill
from trainer.learning.sight import sights
from trainer.practice.kinds import BUILT_IN

URL = "/api/v1/skills/value?bits=4"
COUNTER, SEER = Reader(330, base=550, scatter=0.05), Reader(30, scatter=0.05)


def read(visitor, reader, count, ago=0):
    """In checks of 32, of which the last may be left unfinished."""
    drill, rng = {"finished": True}, Random(0)
    for _ in range(count):
        if drill["finished"]:
            drill = visitor.start_drill(mode="check")
        question = drill["questions"][0]
        item = read_glyph(question)
        ms = reader.glance(item, 0, rng).ms
        drill |= visitor.answer(drill, question, item, ms, answered_at=days_ago(ago)).json
    return drill


def test_every_kind_starts_too_early_and_bad_requests_are_refused(visitor):
    for kind in BUILT_IN:
        assert visitor.json(f"/api/v1/skills/{kind.name}") == {
            "reading": "too-early",
            "ms_per_bit": None,
            "parts": dict.fromkeys(kind.parts, "unmet"),
        }
    assert visitor.get("/api/v1/skills/nothing").status_code == 404
    for bits in ("5", "x"):
        assert visitor.get(f"/api/v1/skills/bin-hex?bits={bits}").status_code == 422


def test_a_fluent_counter_comes_to_see(app, visitor, monkeypatch):
    read(visitor, COUNTER, 64, ago=6)
    counting = visitor.json(URL)
    assert counting["reading"] == "counting"
    assert 300 < counting["ms_per_bit"] < 360
    assert set(counting["parts"].values()) == {"fluent"}

    check = read(visitor, SEER, 31)
    assert visitor.json(URL) == counting
    visitor.do_drill(check, read_glyph, ms=660)
    read(visitor, SEER, 32)
    assert visitor.json(URL)["reading"] == "at-sight"

    read(Visitor(app), COUNTER, 64)
    with app.app_context():
        targets, withheld = {1: 2000, 2: 2000, 3: 2000}, select(Drill.id).filter_by(id="")
        found = sights(targets, kinds()["value"], 4, withheld)
        assert [found[n].verdict for n in targets] == ["at-sight", "counting", "too-early"]
        monkeypatch.setattr("trainer.learning.sight.FADED", timedelta(days=-1))
        assert not sights(targets, kinds()["value"], 4, withheld)
    monkeypatch.undo()

    visitor.form("/account/settings", target_ms="off")
    assert visitor.json(URL) == counting | {"reading": "too-early", "ms_per_bit": None}
