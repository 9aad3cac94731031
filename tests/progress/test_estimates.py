from fractions import Fraction
from math import comb

import pytest
from pytest import approx

from trainer.progress.estimates import change, median, share


@pytest.mark.parametrize(
    ("hits", "count"), [(0, 1), (1, 1), (0, 20), (1, 29), (16, 100), (81, 263), (20, 20)]
)
def test_a_share_is_bounded_by_the_rates_that_a_score_test_would_accept(hits, count):
    rates = (n / 50_000 for n in range(50_001))
    accepted = [p for p in rates if (hits - count * p) ** 2 <= 3.841459 * count * p * (1 - p)]
    assert share(hits, count) == approx((hits / count, accepted[0], accepted[-1]), abs=3e-5)


@pytest.mark.parametrize("count", [6, 9, 10, 17, 50, 100, 200, 201, 1000])
def test_a_median_has_the_narrowest_ranks_that_cover_95_percent(count):
    value, low, high = median(range(count, 0, -1))

    def coverage(rank):
        return 1 - 2 * Fraction(sum(comb(count, k) for k in range(rank)), 2**count)

    assert value == (count + 1) / 2 == (low + high) / 2
    assert coverage(int(low)) >= 0.95 > coverage(int(low) + 1)


def test_the_median_of_a_few_has_their_range():
    assert median([3]) == (3, 3, 3)
    assert median([9, 1, 2, 4]) == (3, 1, 9)


def test_a_change_must_be_beyond_chance():
    # By hand: 48/80 to 56/70 is 0.2 with a margin of 0.148; 16/32 to 20/32, 0.125 with 0.229.
    assert change(share(48, 80), share(56, 70)) == 1
    assert change(share(56, 70), share(48, 80)) == -1
    assert change(share(16, 32), share(20, 32)) == change(share(20, 32), share(16, 32)) == 0
    assert change(median([1] * 9), median([1] * 9)) == 0
