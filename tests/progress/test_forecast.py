import numpy as np
import pytest
from pytest import approx

from tests.progress.histories import answers_of
from trainer.progress.forecast import TO_SHOW_IT, PowerLaw, answers_left, forecast, practice_curve


def times(count, first=9.0, rate=0.25, scatter=0.25, seed=0):
    noise = np.random.default_rng(seed).lognormal(0, scatter, count)
    return first * np.arange(1.0, count + 1) ** -rate * noise


def all_right(seconds):
    return answers_of([True] * len(seconds), seconds)


def test_the_line_and_its_band_agree_with_matrix_least_squares():
    numbers, values = np.arange(10, 130, 10), times(12)
    law = PowerLaw.through(numbers, values)
    line, covariance = np.polyfit(np.log(numbers), np.log(values), 1, cov=True)
    at = np.array([np.log(500), 1])
    reach = 2.228 * np.sqrt(at @ covariance @ at)  # Student's t for 10 degrees of freedom.
    assert law.slope == approx(line[0])
    for side in (-1, 0, 1):
        assert law.at(np.array([500]), side) == approx(np.exp(at @ line + side * reach), rel=1e-3)


@pytest.mark.parametrize(("first", "rate"), [(9, 0.25), (20, 0.4), (4, 0.12)])
def test_the_fit_recovers_known_parameters(first, rate):
    curves = [practice_curve(all_right(times(1500, first, rate, seed=n))) for n in range(20)]
    laws = [curve.law for curve in curves if curve]
    assert len(laws) >= 17
    assert [-law.slope for law in laws] == approx([rate] * len(laws), abs=0.03)
    assert np.median([law.at(np.array([1])) for law in laws]) == approx(first, rel=0.06)


def test_without_scatter_the_forecast_is_where_the_law_meets_the_target():
    # 8 s × n^-0.25 is 2 s at n = 256.
    fewest, most = answers_left(all_right(times(120, 8, scatter=0)), 2)
    assert (fewest, most) == approx((136, 136 + TO_SHOW_IT), abs=3)


@pytest.mark.parametrize("count", [80, 150, 1000])
def test_noise_gets_no_forecast(count):
    said = [answers_left(all_right(times(count, 3, 0, seed=n)), 2) for n in range(200)]
    # Up to 1 in 100 is expected to look like a trend, and few of those to reach the target.
    assert sum(left is not None for left in said) <= 2


@pytest.mark.parametrize(
    ("answers", "target", "expected"),
    [
        (all_right(times(79)), 2, None),
        (answers_of([True] * 300, np.nan), 2, None),
        (all_right(times(300)[::-1]), 2, None),
        (all_right([4] * 300), 2, None),
        (
            all_right(np.maximum(times(1000, 20, 0.4, 0), 3) * times(1000, 1, 0, 0.1)),
            2,
            None,
        ),
        (all_right(times(300, 30, 0.1)), 2, None),
        (answers_of([True, False] * 200, times(400)), 2, None),
        (answers_of([False] * 200), None, None),
        (all_right([0] * 100), 2, (0, 0)),
        (all_right([9] * 100), None, (0, 0)),
    ],
)
def test_there_is_no_range_without_a_clear_way_to_go(answers, target, expected):
    assert answers_left(answers, target) == expected
    assert forecast(answers, target) is None


def test_only_a_range_narrow_enough_to_plan_by_is_shown():
    assert forecast(all_right(times(120, 8, scatter=0)), 2) == (130, 240)
    scattered = all_right(times(300, 8, 0.22, 0.3))
    fewest, most = answers_left(scattered, 2)
    assert most > max(fewest + 400, 3 * fewest)
    assert forecast(scattered, 2) is None


def test_with_no_target_time_the_forecast_follows_the_misses():
    # Misses fall as 2.4 × n^-0.4: to 15% at n = 1,024, and to 8% at n = 4,929.
    missed = np.diff(np.floor(np.cumsum(np.minimum(1, 2.4 * np.arange(1.0, 802) ** -0.4))))
    fewest, most = answers_left(answers_of(missed == 0), None)
    assert 800 + fewest == approx(1024, rel=0.2)
    assert 4929 <= 800 + most < 4929 * 1.5
