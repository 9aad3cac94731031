"""Each chart's numbers, against small histories worked out by hand."""

from collections import Counter
from datetime import date

import numpy as np

from tests.progress.histories import answers_of
from trainer.play.record import Result
from trainer.progress.answers import Trend
from trainer.progress.charts import curves, digits, games, habit
from trainer.progress.history import Detail

DAY = date(2026, 3, 2)


def cells(chart, *columns):
    return [tuple(str(row[n]).replace("\xa0", " ") for n in columns) for row in chart.numbers.rows]


def test_a_curve_keeps_checks_apart_and_times_only_right_answers():
    right = [1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1]
    seconds = [5, 0.1, 0.1, 0.1, 9, 9, 9, 9, 2, 3, 0.1, np.nan]
    answers = answers_of(right, seconds, check=[0] * 4 + [1] * 4 + [0] * 4)
    assert cells(curves.by_practice(answers, curves.ACCURACY), 0, 1, 4) == [
        ("1 to 4", "25%", "Practice"),
        ("5 to 8", "100%", "Check"),
        ("9 to 12", "75%", "Practice"),
    ]
    assert set(cells(curves.by_practice(answers, curves.TIME), 1, 3, 4)) == {
        ("3.0 s", "3", "Practice"),
        ("9.0 s", "4", "Check"),
    }


def test_a_long_history_has_few_points_and_loses_no_answer():
    answers = answers_of([1] * 5000, day=738_000 + np.arange(5000) // 7)
    for runs in (answers.by_practice(), answers.by_date()):
        assert len(runs) <= 20
        assert np.concatenate([run.number for run in runs]).tolist() == list(range(1, 5001))


def test_by_date_needs_two_days():
    assert not curves.by_date(answers_of([1] * 50), curves.ACCURACY).drawing
    days = [DAY.toordinal()] * 2 + [DAY.toordinal() + 3] * 2
    chart = curves.by_date(answers_of([1, 0, 1, 1], day=days), curves.ACCURACY)
    assert cells(chart, 0, 1) == [("2 Mar 2026", "50%"), ("5 Mar 2026", "100%")]


def test_no_trend_is_claimed_from_too_little_or_from_chance():
    assert Trend.of_practice(answers_of([0] * 19 + [1] * 20)) is None
    assert Trend.of_practice(answers_of([0] * 20 + [1] * 20)).surer == 1
    assert Trend.of_practice(answers_of([0, 1] * 10 + [1, 1, 0, 1] * 5)).surer == 0
    two_timed = answers_of(([1, 1] + [0] * 18) * 2, [9] * 20 + [1] * 20)
    assert Trend.of_practice(two_timed).quicker == 0


def test_of_many_checks_the_first_and_the_latest_are_compared():
    right = [0, 0, 0, 1] + [1, 0] * 96 + [1] * 4
    chart = curves.first_and_latest(answers_of(right, check=np.arange(200) // 4 + 1))
    assert cells(chart, 0, 2) == [("First", "1 of 4"), ("Latest", "4 of 4")]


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
