"""Flash mode, for simulated eyes."""

from math import exp, log
from random import Random

import pytest
from sqlalchemy import select

from trainer.learning.tables import SkillSummary
from trainer.practice.modes import FLASH


def eye(threshold_ms, spread, rng):
    """Right four times in five at its threshold."""
    return lambda ms: rng.random() < 1 / (1 + exp(log(threshold_ms / ms) / spread) / 4)


def drills(reads, count, memo=None, shown=lambda ms: ms):
    """The memo of the last of `count` drills."""
    for _ in range(count):
        memo = FLASH.begin(lambda: memo or {})  # noqa: B023
        for left in reversed(range(40)):
            assert 17 <= memo["exposure_ms"] <= 2000
            ms = shown(memo["exposure_ms"])
            FLASH.hear(memo, right=reads(ms), shown_ms=ms, last=not left)
    return memo


@pytest.mark.parametrize("truth", [100, 300, 1000])
@pytest.mark.parametrize("spread", [0.1, 0.3])
def test_the_third_drill_finds_the_threshold(truth, spread):
    found = drills(eye(truth, spread, Random(truth)), 3)["threshold_ms"]
    assert 0.7 * truth <= found <= 1.4 * truth


def test_a_threshold_is_followed_when_it_falls_and_is_not_found_by_guessing():
    rng, known = Random(1), {"threshold_ms": 600}
    assert 105 <= drills(eye(150, 0.2, rng), 2, known)["threshold_ms"] <= 210
    assert drills(lambda ms: True, 1)["threshold_ms"] == 17
    for reads in (lambda ms: rng.random() < 1 / 16, lambda ms: rng.random() < 0.5):
        memo = drills(reads, 1, known)
        assert memo["threshold_ms"] is None
        assert FLASH.begin(lambda: memo)["exposure_ms"] == 600  # noqa: B023


def test_spoiled_flashes_are_no_evidence():
    for shown in (lambda ms: 0, lambda ms: 5 * ms):
        memo = drills(lambda ms: True, 1, shown=shown)
        assert memo["threshold_ms"] is None and memo["exposure_ms"] == 700


def test_a_flash_drill_joins_the_day_and_leaves_fluency_alone(visitor, stored):
    assert "mode=flash" not in visitor.get("/").text
    visitor.do_drill(visitor.start_drill(), ms=900)
    assert "kind=value&amp;bits=4&amp;mode=flash" in visitor.get("/").text
    before = stored(select(SkillSummary.state))

    drill = visitor.start_drill(mode="flash", length=24)
    asked = visitor.do_drill(drill, lambda q: q["item"] if q["exposure_ms"] >= 300 else "FF")
    found = visitor.json(f"/api/v1/drills/{drill['id']}")["threshold_ms"]
    assert 280 <= found <= 420 and len({question["exposure_ms"] for question in asked}) > 4
    assert f"a flash of {found} ms" in visitor.get(f"/drills/{drill['id']}").text
    assert stored(select(SkillSummary.state)) == before
    assert "mode=flash" not in visitor.get("/").text
    assert visitor.start_drill(mode="flash")["questions"][0]["exposure_ms"] == found

    for kind, bits, status in ("bin-dec", 4, 201), ("bin-hex", 16, 422), ("build", 8, 422):
        visitor.post("/api/v1/drills", {"kind": kind, "bits": bits, "mode": "flash"}, expect=status)
