"""The chooser's guarantees, measured through the hand of questions that a drill keeps."""

from datetime import timedelta
from random import Random

import pytest

from tests.benchmarks.learners import RandomOrder, questions_needed
from tests.benchmarks.simulated import MODELS
from tests.drills.practice import KINDS, Practice

VALUES = set("0123456789ABCDEF")
SEEDS = range(100, 104)


def expert(item):
    return True, 900


@pytest.mark.parametrize(
    ("chance", "weak_ms", "other_ms"),
    [
        (0, 900, 900),
        (0.5, 900, 900),
        (1, 3000, 900),
        (0.5, 4000, 4000),
        (1, 9000, 4000),
        (0.5, 900, 4000),
    ],
)
def test_four_weak_values_get_45_per_cent(chance, weak_ms, other_ms):
    for seed, weak in zip(SEEDS, ["1248", "BDEF", "069C", "27AD"], strict=True):

        def respond(item, weak=weak, rng=Random(seed)):  # noqa: B008
            return (rng.random() < chance, weak_ms) if item in weak else (True, other_ms)

        asked = Practice(seed).run(400, respond)
        for run in (asked[:200], asked[150:]):
            assert sum(item in weak for item in run) >= 0.45 * len(run)
            assert set(run) == VALUES


def test_known_values_are_not_crowded_out_by_weak_ones():
    practice = Practice(1)
    asked = practice.run(400, lambda item: (item not in "BDEF", 900))
    assert set(asked[-80:]) == VALUES


@pytest.mark.parametrize("right", [True, False])
def test_nobody_slow_is_stuck(right):
    for seed in SEEDS:
        assert set(Practice(seed).run(200, lambda item: (right, 20_000))) == VALUES


def test_an_expert_meets_every_value_in_the_first_drill():
    for seed in SEEDS:
        assert set(Practice(seed).run(20, lambda item: (True, 2500))) == VALUES


def test_a_beginner_meets_a_few_at_a_time():
    for seed in SEEDS:
        practice = Practice(seed)
        asked = practice.run(20, lambda item, p=practice: (item in p.asked, 5000))
        assert set(asked[:10]) == set("1248")
        assert len(set(asked)) <= 8


@pytest.mark.parametrize("focus", [(), ("B",), ("B", "D")])
def test_no_item_returns_before_two_others(focus):
    for name, kind in KINDS.items():
        rng = Random(name)
        practice = Practice(name, name, min(kind.widths), focus if "B" in kind.parts else ())
        asked = practice.run(45, lambda item, rng=rng: (rng.random() < 0.6, 3000))
        assert all(len(set(asked[n : n + 3])) == 3 for n in range(len(asked) - 2))


@pytest.mark.parametrize("slip", [(False, 900), (True, 8000)])
def test_a_missed_or_slow_value_returns_soon_and_then_thins_out(slip):
    for seed in SEEDS:
        practice = Practice(seed)
        practice.run(100, expert)
        (item,) = practice.run(1, lambda item: slip)
        assert item in practice.run(6, expert)
        practice.run(80, expert)
        assert practice.run(64, expert).count(item) <= 6


def test_a_lone_miss_does_not_wait_for_the_new_values():
    practice = Practice(1)
    practice.run(5, expert)
    (item,) = practice.run(1, lambda item: (False, 900))
    assert item in practice.run(6, expert)


@pytest.mark.parametrize("model", MODELS.values())
def test_simulated_learners_need_clearly_fewer_questions_than_in_random_order(model):
    def needed(method):
        return sum(questions_needed(model, method, seed, 1)["held"] for seed in SEEDS)

    assert needed(Practice) < 0.9 * needed(RandomOrder)


def test_a_focus_gets_most_of_what_two_values_can():
    asked = Practice(1, focus=("B", "D")).run(20, expert)
    assert asked.count("B") + asked.count("D") >= 10


@pytest.mark.parametrize("bits", [8, 16])
def test_a_beginners_long_numbers_are_made_of_a_few_different_digits(bits):
    for seed in SEEDS:
        for item in Practice(seed, "bin-hex", bits).run(5, lambda item: (False, 9000)):
            assert set(item) <= set("1248") and len(set(item)) == len(item)


def test_bytes_are_learned_through_their_digits():
    practice = Practice(1, "byte", 8)
    practice.run(200, expert)
    assert set(practice.skill.parts) == VALUES
    assert len(practice.skill.fluent_parts(VALUES, 2000)) == 16


def test_what_is_due_comes_first():
    practice = Practice(1)
    practice.run(100, expert)
    for value in "5C":
        practice.skill.read("value/4", [(value, None)], False, 900, practice.day)
        for _ in range(9):
            practice.skill.read("value/4", [(value, value)], True, 900, practice.day)
    practice.day += timedelta(days=1)
    assert set(practice.run(4, expert)) > set("5C")
