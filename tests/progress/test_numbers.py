"""Each chart's numbers, against small histories worked out by hand."""

from collections import Counter
from datetime import date

import numpy as np
import pytest

from tests.progress.histories import answers_of
from trainer.play.record import Result
from trainer.progress.answers import Trend
from trainer.progress.charts import checks, curves, digits, games, habit
from trainer.progress.history import Detail
from trainer.progress.lead import lead

DAY = date(2026, 3, 2)


def cells(chart, *columns):
    return [tuple(str(row[n]).replace("\xa0", " ") for n in columns) for row in chart.numbers.rows]


def test_a_curve_runs_from_the_first_half_to_the_latest_and_times_only_right_answers():
    right, seconds = [1, 0, 0, 0, 1, 1, 0, 1], [5, 0.1, 0.1, 0.1, 2, 3, 0.1, np.nan]
    answers = answers_of(right, seconds, check=[0] * 4 + [1] * 4)
    accuracy, time = (curves.by_practice(answers, one) for one in (curves.ACCURACY, curves.TIME))
    assert cells(accuracy, 0, 1) == [
        ("1 to 4", "25%"),
        ("2 to 5", "25%"),
        ("3 to 6", "50%"),
        ("4 to 7", "50%"),
        ("5 to 8", "75%"),
    ]
    assert cells(time, 1, 3)[::4] == [("5.0 s", "1"), ("2.5 s", "2")]


def test_a_long_history_has_few_points_and_its_ends_are_fifty_answers():
    answers = answers_of([1] * 5000, day=738_000 + np.arange(5000) // 7)
    days, (first, *between, latest) = answers.by_date(), answers.by_practice()
    assert len(days) <= 20 and len(between) == 18
    assert np.concatenate([run.number for run in days]).tolist() == list(range(1, 5001))
    assert [*first.number, *latest.number] == [*range(1, 51), *range(4951, 5001)]


def test_by_date_needs_two_days():
    assert not curves.by_date(answers_of([1] * 50), curves.ACCURACY).drawing
    days = [DAY.toordinal()] * 2 + [DAY.toordinal() + 3] * 2
    chart = curves.by_date(answers_of([1, 0, 1, 1], day=days), curves.ACCURACY)
    assert cells(chart, 0, 1) == [("2 Mar 2026", "50%"), ("5 Mar 2026", "100%")]


def test_no_trend_is_claimed_from_too_little_or_from_chance():
    assert Trend.of(answers_of([0] * 19 + [1] * 20)) is None
    assert Trend.of(answers_of([0] * 20 + [1] * 20)).surer == 1
    assert Trend.of(answers_of([0, 1] * 10 + [1, 1, 0, 1] * 5)).surer == 0
    two_timed = answers_of(([1, 1] + [0] * 18) * 2, [9] * 20 + [1] * 20)
    assert Trend.of(two_timed).quicker == 0
    assert Trend.of(answers_of([1] * 40, [2.04] * 20 + [1.96] * 20)).quicker == 0
    halved = answers_of([1] * 40, [2] * 20 + [1] * 20)
    assert [Trend.of(halved, time_counts=counts).quicker for counts in (True, False)] == [1, 0]


@pytest.mark.parametrize(
    ("right", "seconds", "verdict", "chart"),
    [
        ([1] * 40, [4] * 20 + [2] * 20, "You have become quicker", "time"),
        ([0, 1] * 10 + [1] * 20, 2, "You have become more accurate", "accuracy"),
        ([1] * 20 + [0, 1] * 10, [4] * 20 + [1] * 20, "You are quicker, but less", "accuracy"),
        ([1] * 40, [2] * 20 + [4] * 20, "You have been slower lately", "time"),
        ([0, 1] * 20, 2, "There is no clear change", "accuracy"),
        ([1] * 40, np.nan, "There is no clear change", "accuracy"),
        ([1] * 39, [4] * 20 + [2] * 19, "It is too early to say", "time"),
    ],
)
def test_the_lead_is_shown_by_the_curve_that_changed(right, seconds, verdict, chart):
    said = lead(answers_of(right, seconds), time_counts=True)
    assert said.verdict.startswith(verdict)
    assert said.chart == chart


@pytest.mark.parametrize(
    ("right", "seconds", "check", "note"),
    [
        ([1] * 40, 2, 0, ""),
        ([1] * 39 + [0], 2, 0, "The difference could be down to luck."),
        ([0] * 40, 2, 0, "In a drill, Help works"),
        ([1] * 20 + [0, 1] * 10, [4] * 20 + [1] * 20, 0, "Take your time"),
        ([0] * 3 + [1] * 37, 2, [1] * 8 + [0] * 24 + [2] * 8, "from 5 of 8 to 8 of 8."),
        ([1] * 15 + [0] * 5, 2, 0, "Practice starts with the easiest"),
    ],
)
def test_the_small_print_fits_the_figures(right, seconds, check, note):
    said = lead(answers_of(right, seconds, check=check), time_counts=True).note
    assert note in said and bool(note) == bool(said)


def test_of_many_checks_the_first_and_the_latest_are_compared():
    right = [0, 0, 0, 1] + [1, 0] * 96 + [1] * 4
    chart = checks.first_and_latest(answers_of(right, check=np.arange(200) // 4 + 1))
    assert chart.caption == "You got 1 of 4 in your first check, and 4 in your latest."
    assert len(chart.numbers.rows) == 8


def test_a_check_of_another_length_is_another_check():
    answers = answers_of([1, 1, 0, 0, 1, 0, 1, 1], check=[1, 1, 2, 2, 2, 3, 3, 3])
    assert cells(checks.first_and_latest(answers), 1) == [("1 of 3",), ("2 of 3",)]


def test_retention_takes_ten_answers_on_each_side_of_a_break():
    right = [0] * 5 + [1] * 10 + [0] * 4 + [1] * 11 + [1, 0]
    answers = answers_of(right, day=[100] * 15 + [101] * 15 + [109] * 2)
    assert cells(habit.retention(answers, 0), 0, 1, 2) == [
        ("1", "10 of 10", "6 of 10"),
        ("8–14", "10 of 10", "1 of 2"),
    ]
    assert cells(habit.retention(answers, 102), 0) == [("8–14",)]


def test_the_calendar_counts_days_of_drills_and_of_games():
    later = date(2026, 3, 9)
    chart = habit.calendar(Counter({DAY: 25}), Counter({later: 2}), date(2027, 1, 1))
    assert chart.caption == "You practised on 2 days, most recently on 9 Mar 2026."
    assert chart.numbers.rows == [("9 Mar 2026", 0, 2), ("2 Mar 2026", 25, 0)]
    assert chart.drawing.keywords["levels"][-8:] == [2, 0, 0, 0, 0, 0, 0, 0]


def test_a_byte_is_judged_by_its_last_reading():
    newest_first = [("4D", True), ("4D", False), ("B2", False), ("B2", True), ("00", True)]
    chart = digits.byte_grid([Detail(*answer, "glyph", []) for answer in newest_first], "Bytes")
    assert chart.numbers.rows == [
        ("00", 1, 0, "right"),
        ("4D", 2, 1, "right"),
        ("B2", 2, 1, "missed"),
    ]
    levels = chart.drawing.keywords["levels"]
    assert (levels[0][0], levels[4][0xD], levels[0xB][2], levels[2][0xB]) == (1, 2, 3, 0)


def test_modes_and_faces_stay_apart():
    ended = [Result(DAY, True, won, 50, 2) for won in (False, False, True, True, False)]
    ended.insert(1, Result(DAY, False, True, 10, 5))
    ended.insert(0, Result(DAY, True, True, 20, 1, "binary"))
    assert cells(games.win_rate(ended), 0, 1, 2, 4) == [
        ("Classic", "5", "2", "12% to 77%"),
        ("Coached", "1", "1", "21% to 100%"),
        ("Classic binary", "1", "1", "21% to 100%"),
        ("The original author", "100", "16", "10% to 24%"),
    ]
    per_win = games.games_for_each_win(ended)
    assert per_win.numbers.rows[:4] == [(1, 3, 26), (2, 1, 10), (3, "1 so far", 8), (4, None, 2)]
    assert "2.5 Classic games per win" in per_win.caption
    assert cells(games.misreadings(ended), 0, 4)[-3:] == [
        ("Classic 4 to 5", "4.0"),
        ("Coached 1", "50.0"),
        ("Classic binary 1", "5.0"),
    ]
