import json
from datetime import date, timedelta

import pytest

from trainer.practice.model import Skill, Track
from trainer.practice.spacing import LONGEST_GAP_DAYS, rescheduled

DAY = date(2026, 9, 1)
MISS = (False, 500)


def quick(*times):
    return [(True, ms) for ms in times]


@pytest.mark.parametrize(
    ("readings", "target", "fluent"),
    [
        (quick(900, 900), 2000, False),
        (quick(900, 9000, 2000), 2000, True),
        (quick(900, 9000, 2001), 2000, False),
        (quick(900, 9000, 2001), 3000, True),
        (quick(9000, 9000, 9000), None, True),
        ([MISS, *quick(900, 900, 900)], 2000, True),
        ([*quick(900, 900, 900), MISS, *quick(900, 900)], None, False),
        (quick(None, None, None), 2000, False),
        (quick(None, None, None), None, True),
        (quick(900, 900, None), 2000, True),
    ],
)
def test_fluent_is_right_three_times_running_and_typically_in_time(readings, target, fluent):
    track = Track()
    for reading in readings:
        track.add(*reading)
    assert track.fluent(target) is fluent


def test_a_wrong_digit_does_not_count_against_the_right_one():
    skill = Skill()
    skill.read("byte/8", [("4", "4"), ("D", "B")], False, 7000, DAY)
    assert skill.part("4").recent == [(True, None)]
    assert skill.part("D").recent == [(False, None)]


def test_a_skill_survives_being_stored():
    skill = Skill()
    skill.read("byte/8", [("4", "4"), ("D", "B")], False, 7000, DAY)
    skill.doubt("4F")
    assert Skill.from_json(json.loads(json.dumps(skill.to_json()))) == skill


def gaps(count, **how):
    memory, day, found = None, DAY, []
    for _ in range(count):
        memory = rescheduled(memory, day, **how)
        found.append(memory.due - day.toordinal())
        day = date.fromordinal(memory.due)
    return found


def test_due_dates_spread_out_up_to_a_limit():
    good, slow = gaps(7, right=True, quick=True), gaps(3, right=True, quick=False)
    assert good == sorted(good) and good[0] <= 3 and good[-1] == LONGEST_GAP_DAYS
    assert all(a < b for a, b in zip(slow, good, strict=False))
    assert gaps(3, right=False, quick=True) == [1, 1, 1]


def test_repeats_within_a_day_do_not_put_off_the_due_date_but_a_miss_brings_it_forward():
    first = rescheduled(None, DAY, right=True, quick=True)
    assert first.due > DAY.toordinal() + 1
    assert rescheduled(first, DAY, right=True, quick=True) == first
    assert rescheduled(first, DAY - timedelta(days=3), right=True, quick=True) == first
    assert rescheduled(first, DAY, right=False, quick=True).due == DAY.toordinal() + 1
