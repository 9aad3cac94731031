"""Goals are judged on exact shares, and 100 means that all was right."""

from datetime import UTC, datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.marking.results import Result, Round, percent
from trainer.marking.rounds import ByAttempt, ToGoal

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def finished(right, length):
    return Round(f"{right}/{length}", NOW, NOW, length, length, right, voided=False)


@pytest.mark.parametrize(
    ("right", "goal", "mark", "met"),
    [(199, 100, 99, False), (200, 100, 100, True), (159, 80, 80, False), (160, 80, 80, True)],
)
def test_a_goal_is_not_met_by_rounding(right, goal, mark, met):
    result = ToGoal(goal=goal).judge([finished(right, 200)])
    assert (result.mark, result.done, result.share) == (mark, met, Fraction(right, 200))


@given(st.integers(1, 2000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))))
def test_a_whole_mark_is_the_nearest_and_100_only_when_all_is_right(pair):
    part, whole = pair
    mark, exact = percent(part, whole), Fraction(100 * part, whole)
    assert (mark == 100) == (part == whole)
    assert abs(mark - exact) <= Fraction(1, 2) or (mark == 99 and exact > 99)


def test_a_fixed_result_is_read_back_exactly():
    result = ByAttempt(counts="average", attempts=1).judge([finished(10, 16), finished(3, 16)])
    back = Result.from_json(result.to_json())
    assert (back.share, back.mark, back.note) == (Fraction(13, 32), 41, "13 of 32")
    assert (back.rounds, back.counting, back.done_at) == (result.rounds, result.counting, NOW)
