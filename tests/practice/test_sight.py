"""Counting against seeing, on seeded simulated readers. The benchmark tries many more."""

import pytest
from pytest import approx

from tests.drills.practice import KINDS
from tests.practice.readers import Reader, judged
from trainer.practice.sight import Glance, Sight, sight

SIZES = [{"kind": "value", "bits": 4}, {"kind": "byte", "bits": 8}]


def verdicts(*stages, sizes=SIZES, seeds=2, **options):
    return {
        judged(seed, *stages, **size, **options).verdict for size in sizes for seed in range(seeds)
    }


@pytest.mark.parametrize(
    "trouble",
    [
        {"base": 250},
        {"base": 1400},
        {"per_letter": 400},
        {"per_letter": 200, "lapses": 0.1},
        {"weak": "7BDE"},
        {"weak": "1248"},
    ],
    ids=str,
)
def test_200_answers_tell_230_ms_a_spoke_from_30(trouble):
    assert verdicts((Reader(230, **trouble), 200)) == {"counting"}
    assert verdicts((Reader(30, **trouble), 200)) == {"at-sight"}


def test_cards_and_bits_have_a_slope_and_building_has_none():
    for kind, bits in ("card", 8), ("bin-hex", 4), ("bin-dec", 8), ("bin-hex", 16):
        found = judged(0, (Reader(300, per_letter=300), 200), kind=kind, bits=bits)
        assert (found.verdict, found.ms_per_bit) == ("counting", approx(300, abs=60)), kind
    assert judged(0, (Reader(300), 200), kind="build", bits=8, chooser=False) == Sight()


def test_a_slope_in_between_is_mixed_and_so_is_counting_only_the_crowded_values():
    assert verdicts((Reader(150, scatter=0.1), 200), chooser=False) == {"mixed"}
    assert verdicts((Reader(30, weak="7BDEF", weak_ms=1000), 200)) <= {"mixed", "counting"}
    assert verdicts((Reader(200, scatter=0), 100), chooser=False) == {"counting"}


def test_a_very_slow_hand_needs_more_answers_and_is_never_misjudged():
    for per_spoke, verdict in (230, "counting"), (30, "at-sight"):
        reader = Reader(per_spoke, base=3000)
        assert verdicts((reader, 200), chooser=False, seeds=10) <= {verdict, "too-early"}
        assert verdicts((reader, 500), chooser=False) == {verdict}


def test_old_answers_fade_within_one_sitting_whichever_way_the_change_goes():
    assert verdicts((Reader(300), 150), (Reader(30), 100)) == {"at-sight"}
    assert verdicts((Reader(30), 150), (Reader(300), 80)) == {"counting"}
    # The crowded values come last, when this counter has warmed up.
    assert verdicts((Reader(230, warm_up=3), 200)) == {"counting"}


def test_thin_narrow_guessed_or_untimed_answers_are_never_at_sight():
    def of(values, right=True, ms=700):
        return sight(KINDS["value"], [Glance(value, right, ms) for value in values]).verdict

    every = "0123456789ABCDEF"
    assert of(every * 5) == "at-sight"
    assert of(every * 4) == of("1248" * 50) == of("0123456789" * 20) == "too-early"
    assert of(every * 20, right=False) == of(every * 20, ms=None) == "too-early"
    assert of(every * 20, ms=0) == of("") == "too-early"
    for misses in (0.5, 15 / 16):
        assert verdicts((Reader(0, misses=misses), 500), chooser=False) == {"too-early"}


def test_aided_questions_are_left_out():
    assert judged(0, (Reader(300, misses=0), 100), kind="card", bits=8).answers == 100 - 24


def test_the_picture_is_flat_for_a_slow_finder_of_letters():
    times = judged(0, (Reader(0, per_letter=400, scatter=0), 200)).times
    assert times == approx(dict.fromkeys(range(5), 600), abs=1)
