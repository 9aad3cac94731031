"""What the built-in lessons say, held against the rules."""

import re
from pathlib import Path

import pytest

from game import DECK, Move, Position, opening
from game.cards import Card
from trainer.plugins.trial import try_out
from trainer.practice import kinds

ROOT = Path(__file__).parents[2]


def start_of(exercise):
    return exercise.judge("").position


def test_they_load_in_order_without_a_mistake(built_in, sections):
    assert built_in.mistakes == []
    assert (
        " ".join(sections)
        == "bits glyph rules table examples names history record strategy sums wild"
    )
    assert built_in.kinds == kinds.BUILT_IN


def test_the_estimate_is_about_twenty_minutes(sections):
    assert 17 < sum(section.minutes for section in sections.values()) < 23


def test_each_ends_with_an_exercise(sections):
    for section in sections.values():
        last_block = section.file.read_text("utf-8").rsplit("\n::: ", 1)[1]
        assert "\nask: " in last_block and last_block.endswith("\n:::\n"), section.slug


def test_every_exercise_takes_its_solution_and_not_a_blank(sections):
    for section in sections.values():
        for name, exercise in section.exercises.items():
            assert exercise.judge(exercise.solution).solved, name
            assert not exercise.judge("").solved, name


def test_each_rule_has_a_puzzle_that_needs_all_of_its_moves(sections):
    puzzles = sections["rules"].exercises
    assert list(puzzles) == ["fit", "wrap", "hole", "run", "deal", "win"]
    for name, puzzle in puzzles.items():
        moves = puzzle.solution.split()
        assert not any(puzzle.judge(" ".join(moves[:n])).solved for n in range(len(moves))), name


def test_the_half_runs_are_the_whole_deck_and_win_either_way_round(sections):
    halves = sections["examples"].exercises["halves"]
    shown = start_of(halves)
    position = Position(tuple(tuple(map(Card.parse, column)) for column in shown["columns"]))
    assert sorted(card for column in position.columns for card in column) == list(DECK)
    assert len(shown["plugged"]) == 8
    for moves in (halves.solution, "1-2 3-4 5-6 7-8"):
        ended = position
        for move in moves.split():
            ended = ended.play(Move.parse(move))
        assert ended.won and halves.judge(moves).solved


def test_the_opening_is_deal_201_with_one_plug(sections):
    exercise = sections["examples"].exercises["opening"]
    assert start_of(exercise)["columns"] == [list(map(str, c)) for c in opening(201).columns]
    assert start_of(exercise)["plugged"] == ["1A"]
    assert exercise.judge("4-3").solved
    assert not exercise.judge("2-5").solved


@pytest.mark.parametrize(
    ("slug", "name", "answer", "says"),
    [
        ("bits", "switches", "8 4", "That makes 12. You need 1 less."),
        ("bits", "hex", "44", "decimal"),
        ("bits", "hex", "2G", "not a number in hex"),
        ("glyph", "value", "5", "upside down"),
        ("glyph", "build", "C2", "sides are swapped"),
        ("rules", "fit", "1-2", "#8 of object does not fit on #4 of time"),
        ("strategy", "order", "2-4", "No move is left"),
    ],
)
def test_a_miss_is_explained(sections, slug, name, answer, says):
    verdict = sections[slug].exercises[name].judge(answer)
    assert not verdict.solved and says in verdict.message


@pytest.mark.parametrize("typed", ["2c", " 0x2C ", "#2C", "２Ｃ", "02Ch"])
def test_a_number_counts_however_it_is_written(sections, typed):
    assert sections["bits"].exercises["hex"].judge(typed).solved


def test_every_link_to_the_tutorial_leads_to_a_section(sections):
    sources = [f for kind in ("py", "js", "html") for f in ROOT.glob(f"trainer/**/*.{kind}")]
    link = re.compile(r"""["'`]/tutorial/([a-z]+)""")
    linked = {slug for file in sources for slug in link.findall(file.read_text("utf-8"))}
    linked |= {kind.lesson for kind in kinds.BUILT_IN if kind.lesson}
    assert {"rules", "glyph"} <= linked <= set(sections)


@pytest.mark.parametrize("kind", kinds.BUILT_IN, ids=lambda kind: kind.name)
def test_the_built_in_kinds_pass_the_trial_that_plug_ins_face(kind):
    assert try_out(kind) is None
