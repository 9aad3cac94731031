"""Answers are worked out here from what a learner is shown, never from the item."""

import re
from collections import Counter

import pytest

from trainer.practice.dealing import balanced_items
from trainer.practice.figures import prose
from trainer.practice.kind import Topic
from trainer.practice.kinds import BUILT_IN
from trainer.practice.modes import CHECK

KINDS = {kind.name: kind for kind in BUILT_IN}
SIZES = [(name, bits) for name, kind in KINDS.items() for bits in kind.widths]
BASES = {"binary": 2, "decimal": 10, "hex": 16}
WEIGHTS = {"top": 8, "upper": 4, "lower": 2, "bottom": 1}


def read_glyph(task, shown):
    spokes = re.findall("(top|upper|lower|bottom) (left|right)", shown)
    return sum(WEIGHTS[height] * (16 if side == "right" else 1) for height, side in spokes)


def convert(task, shown):
    return int(shown.replace(" ", ""), BASES[task.split()[2]])


def add(task, shown):
    return sum(int(row, 2) for row in shown.replace(" ", "").split("+"))


def shift(task, shown):
    bits, zeros = shown.replace(" ", ""), "0" * int(task[-2])
    return int((bits + zeros)[-8:] if "left" in task else (zeros + bits)[:8], 2)


def twos(task, shown):
    if "in decimal" in task:
        return int.from_bytes(bytes([int(shown.replace(" ", ""), 2)]), signed=True)
    return int(shown.replace("−", "-")).to_bytes(signed=True)[0]


def mask(task, shown):
    rows = [f"{int(number, 16):08b}" for number in re.findall("0x..", shown)]
    if task.startswith("Is bit"):
        return int(rows[0][::-1][int(task.split()[2])])
    set_for = {"AND": ["11"], "OR": ["01", "10", "11"], "XOR": ["01", "10"]}[shown.split()[1]]
    return int("".join(str(int(a + b in set_for)) for a, b in zip(*rows, strict=True)), 2)


def dump(task, shown):
    start, data, text = re.fullmatch(r"(\w+): (.*) \|(.{8})\|", shown).groups()
    if character := re.search("“(.)”", task):
        assert int(data.split()[text.index(character[1])], 16) == ord(character[1])
        return ord(character[1])
    onward = data.split()[int(re.search(r"0x\w+", task)[0], 16) - int(start, 16) :]
    order = [1, 0] if "little" in task else [0, 1] if "big" in task else [0]
    return int("".join(onward[n] for n in order), 16)


SOLVERS = dict.fromkeys(["value", "card", "byte"], read_glyph) | {
    "build": lambda task, shown: int(shown.split()[1], 16),
    **{solver.__name__: solver for solver in (add, shift, twos, mask, dump)},
}


@pytest.mark.parametrize(("name", "bits"), SIZES)
def test_makes_judges_and_explains(name, bits):
    kind = KINDS[name]
    for item in balanced_items(kind, bits, 48, seed=1):
        question = kind.ask(item, bits, False)
        right = SOLVERS.get(name, convert)(question.task, question.shown)
        assert question.answer == kind.ask(item, bits, True).answer == right
        marks = kind.judge(item, bits, right)
        assert marks and all(read == part and part in kind.parts for part, read in marks)
        for wrong in {right ^ 1, right ^ 0xF, 0, 10**60} - {right}:
            # The suit is no part of a card's skill.
            if not (name == "card" and wrong == right & 0xF):
                assert any(part != read for part, read in kind.judge(item, bits, wrong))
            explained = kind.explain(item, bits, wrong)
            told = re.match("(?:It|This) is `(.*?)`", explained.working)[1]
            assert question.notation.read(told) == right
            assert "`" not in prose(f"{explained.working} {explained.cause}")
            assert re.search('class="(glyph|bits|dump)"', explained.figure)
            for left, total in re.findall(r"`([-\d +×]+) = ([-\d +×]+)`", explained.working):
                assert eval(left.replace("×", "*")) == eval(total.replace("×", "*"))


def test_all_six_conversions_come_in_three_sizes_and_answer_in_their_base():
    bases = {"bin": 2, "hex": 16, "dec": 10}
    for name in ("bin-hex", "hex-bin", "dec-hex", "hex-dec", "bin-dec", "dec-bin"):
        assert sorted(KINDS[name].widths) == [4, 8, 16]
        assert KINDS[name].ask("D6", 8, False).notation.base == bases[name[4:]]


@pytest.mark.parametrize(("name", "bits"), SIZES)
def test_a_check_has_every_part_equally_often(name, bits):
    kind = KINDS[name]
    counts = Counter(
        part
        for item in balanced_items(kind, bits, CHECK.length([Topic(kind, bits)]))
        for part, _ in kind.judge(item, bits, 0)
    )
    assert set(counts) == set(kind.parts)
    assert len(set(counts.values())) == 1


def test_a_long_number_is_judged_digit_by_digit():
    assert KINDS["byte"].judge("4D", 8, 0x4B) == [("4", "4"), ("D", "B")]
    assert KINDS["hex-bin"].judge("0F0F", 16, 0x0F0E)[2:] == [("0", "0"), ("F", "E")]


def test_cards_are_the_64_in_even_suits():
    items = balanced_items(KINDS["card"], 8, 64)
    assert Counter(item[0] for item in items) == dict.fromkeys("1248", 16)


def test_the_parts_of_arithmetic_are_what_they_say():
    for item in balanced_items(KINDS["add"], 8, 80):
        question = KINDS["add"].ask(item, 8, False)
        a, b = (int(row, 2) for row in question.shown.replace(" ", "").split("+"))
        # Each carry turns two 1s into one.
        carries = a.bit_count() + b.bit_count() - (a + b).bit_count()
        part = "overflow" if a + b > 255 else ["no carry", "one carry", "many"][min(carries, 2)]
        assert item.startswith(part)
    for item in balanced_items(KINDS["shift"], 8, 80):
        question = KINDS["shift"].ask(item, 8, False)
        assert ("losing" in item) == (question.answer.bit_count() < question.shown.count("1"))
