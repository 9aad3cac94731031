"""The rule that says how a pupil stands at a topic."""

from itertools import product

import pytest

from trainer.marking.topics import Evidence, Level, standing, topics_at

SMALL = [Evidence(right, answers) for answers in (1, 2, 3, 8) for right in range(answers + 1)]
RISING = [Level.WEAK, Level.PARTLY, Level.STRONG]


@pytest.mark.parametrize(
    ("latest_first", "level"),
    [
        ([], "unknown"),
        ([(0, 3), (16, 16), (16, 16)], "weak"),
        ([(3, 3), (0, 16)], "strong"),
        ([(0, 2), (16, 16)], "weak"),
        ([(0, 1), (16, 16)], "partly"),
        ([(2, 2), (0, 16)], "partly"),
        ([(2, 2), (13, 16)], "strong"),
        ([(0, 1), (0, 1), (16, 16)], "weak"),
        ([(1, 1), (1, 1)], "unknown"),
        ([(159, 200)], "partly"),  # 79.5% is not 80
        ([(119, 200)], "weak"),
        ([(3, 5)], "partly"),
        ([(4, 5)], "strong"),
    ],
)
def test_levels_worked_by_hand(latest_first, level):
    assert standing(Evidence(*pair) for pair in latest_first).level == level


def test_a_better_latest_round_never_gives_a_lower_level():
    for latest, *earlier in product(SMALL, repeat=3):
        if latest.right < latest.answers:
            better = Evidence(latest.right + 1, latest.answers)
            low, high = (standing([one, *earlier]).level for one in (latest, better))
            assert RISING.index(low) <= RISING.index(high)


def test_a_level_that_the_latest_round_shows_is_never_changed_by_earlier_ones():
    for latest, earlier in product(SMALL, repeat=2):
        assert latest.level in (Level.UNKNOWN, standing([latest, earlier]).level)


def test_the_weakest_topic_comes_first_and_equals_keep_their_order():
    scores = {"hex": (1, 3), "adding": (0, 4), "shifts": (4, 4), "units": (0, 3)}
    by_topic = {topic: Evidence(*pair) for topic, pair in scores.items()}
    assert topics_at(Level.WEAK, by_topic) == ["adding", "units", "hex"]
