"""What the built-in lessons say, held against the rules."""

import re
from ipaddress import ip_interface
from pathlib import Path

import pytest

from game import DECK, Move, Position, opening
from game.cards import Card
from trainer.plugins.trial import try_out
from trainer.practice import kinds

ROOT = Path(__file__).parents[2]
#: Set work is marked on these exercises, so they stay as they are.
FIRST_RELEASE = {
    "bits": "switches hex",
    "glyph": "value build",
    "rules": "fit wrap hole run deal win",
    "table": "select",
    "examples": "halves opening",
    "names": "theory",
    "history": "mother",
    "record": "first",
    "strategy": "order dig",
    "sums": "add",
    "wild": "word mask",
}


def bits(number, width=8):
    return f"{number % 2**width:0{width}b}"


def signed(byte):
    return int.from_bytes(bytes([byte]), signed=True)


LINE = bytes.fromhex("48 69 0A 00 1B E8 21 7F")
#: For each topic: the last row of its worked example, its gaps, and its question's answer.
WORKED_OUT = {
    "binary": (bits(150), [*bits(77)[2:]], bits(201)),
    "hex": (bits(181), [bits(0xE, 4), 0xE, 0x30, 0x3E], hex(202)),
    "adding": (
        bits(91 + 22),
        [*bits((6 + 7) ^ 6 ^ 7, 4)[:2], *bits(6 + 7, 4)[:3]],
        bits(0b111010 + 0b101110),
    ),
    "shifts": (bits(0b101101 >> 2), [*bits(22 << 3)[1:], 1 << 3, 22 << 3], bits(0b11010110 // 8)),
    "negatives": (
        bits(-44),
        [bits(~20), bits(-20), bits(128 | 20)],
        signed(0b10110110),
    ),
    "subtracting": (
        bits(53 - 18),
        [bits(~3, 4), bits(-3, 4), bits(7 - 3, 4)],
        bits(0b1000110 - 0b11001),
    ),
    "overflow": (
        bits(100 + 50),
        [0b11001000 + 0b1100100, "yes", signed(200), signed(200) + 100, "no"],
        127 - 0b1011010,
    ),
    "signed-shifts": (
        bits(signed(0b11101000) >> 2),
        [*bits(-80 >> 3)[:3], *bits(-80 >> 3)[5:], 8, -80 >> 3],
        bits(signed(0b10011100) >> 2),
    ),
    "fractions": (bits(int(5.625 * 16)), [0b110, "1/4", 0b1101100 / 16], bits(int(9.375 * 16))),
    "floating-point": (
        bits(int(0b1011000 / 128 * 2**3 * 16)),
        [0b11, f"0.{256 - 0xA0:07b}", (256 - 0xA0) // 16, int(signed(0xA0) / 128 * 2**3)],
        0b1100000 / 128 * 2**-1,
    ),
    "writing-floats": (
        bits(int(2.5 / 2**2 * 128)),
        [2, f"1.{bits(0b11101000 << 2)[1:]}", 5 - 2, bits(5 - 2, 4)],
        f"{bits(int(6.5 / 2**3 * 128))}\n{bits(3, 4)}",
    ),
    "ranges": (
        "".join(str(2**n) for n in range(1, 7)),
        [2**5, 2**5 - 1, -(2**4), 2**4 - 1],
        (299).bit_length(),
    ),
    "units": (
        24_000_000 // 8 // 10**6,
        [2**10, 2 * 2**10, 2 * 2**10 * 2, 2 * 2**10 * 8],
        20_000 / 8 / 1000,
    ),
    "file-sizes": (
        400 * 300 * 4 // 8,
        [8000 * 10, 8000 * 10 * 16, 8000 * 10 * 2, 8 * 10 * 2],
        15_000 * 8 / (200 * 100),
    ),
    "characters": (
        bits(ord("k")),
        [ord("S") - ord("P"), ord("S"), ord("s"), bytes([84, 79, 80]).decode()],
        ord("R"),
    ),
    "colour": (
        "".join(map(str, bytes.fromhex("1E90FF"))),
        [f"{64:X}", 0x20, 0xB2, "green"],
        bytes([75, 0, 130]).hex(),
    ),
    "fields": (
        bits(0x65 >> 4),
        [bits(0xB6 & 0x38)[0], *bits(0xB6 & 0x38)[2:6], 3, 0xB6 >> 3 & 7],
        0x5931 >> 5 & 0xF,
    ),
    "networks": (
        bits(ip_interface("192.168.1.150/27").network.network_address.packed[3]),
        [2 * 8, bits(240), ip_interface("0.0.0.0/255.255.240.0").network.prefixlen],
        ip_interface("192.168.4.201/26").network.network_address.packed[3],
    ),
    "dumps": (
        f"{int.from_bytes(bytes.fromhex('2C010000'), 'little'):08X}",
        [LINE[4:5].hex(), LINE[4:6].hex(), LINE[4:6][::-1].hex()],
        int.from_bytes(bytes.fromhex("401F0000"), "little"),
    ),
    "utf-8": (
        bits(ord("é"), 11),
        [len(bytes.fromhex("61C3B16F").decode()), bits(0xC3)[3:], bits(0xB1)[2:], f"{ord('ñ'):X}"],
        hex(ord("€")),
    ),
}
#: The words of the exams, and of our drills.
TERMS = [
    *("bit", "byte", "nibble", "place value", "unsigned", "signed", "0x", "overflow"),
    *("most significant bit", "least significant bit", "logical", "arithmetic", "sign bit"),
    *("two’s complement", "sign and magnitude", "fixed point", "mantissa", "exponent"),
    *("normalised", "pixel", "resolution", "colour depth", "sample rate", "bit depth", "hertz"),
    *("header", "compression", "channel", "ASCII", "Unicode", "mask", "XOR", "field", "flag"),
    *("IPv4", "TCP", "host", "subnet mask", "dump", "offset", "signature", "big-endian"),
    *("little-endian", "low byte", "code point"),
]


def start_of(exercise):
    return exercise.judge("").position


def test_they_load_in_order_without_a_mistake(built_in, sections):
    assert built_in.mistakes == []
    path = ["bits", "glyph", "table", "rules", "examples", "strategy", "sums", "wild"]
    assert list(sections) == [*path, *WORKED_OUT, "names", "history", "record"]
    assert built_in.kinds == kinds.BUILT_IN


def test_the_first_game_comes_after_about_six_minutes(sections):
    assert 5 < sum(sections[slug].minutes for slug in ("bits", "glyph", "table")) < 6.5


def test_the_first_sections_keep_their_exercises(sections):
    assert {slug: " ".join(sections[slug].exercises) for slug in FIRST_RELEASE} == FIRST_RELEASE


@pytest.mark.parametrize("slug", WORKED_OUT)
def test_a_topics_numbers_are_right(sections, slug):
    section, (last_row, gaps, alone) = sections[slug], WORKED_OUT[slug]
    text = section.file.read_text("utf-8")
    rows = re.findall(r"(?m)^row.*?: (.*)", text.split("::: steps")[1].split(":::")[0])
    assert re.sub(r"@\d|[ .,_]", "", rows[-1]) == str(last_row)
    assert section.exercises["gaps"].judge("\n".join(map(str, gaps))).solved
    assert section.exercises["alone"].judge(str(alone)).solved

    plain = text.translate(str.maketrans("−×÷", "-*/", ","))
    sums = re.findall(r"(-?[\d.]+(?: [-+*/] [\d.]+)+) = (-?\d+(?:\.\d+)?)", plain)
    assert [(left, right) for left, right in sums if eval(left) != float(right)] == []
    assert len(sums) == text.count(" = ")


@pytest.mark.parametrize("slug", WORKED_OUT)
def test_a_topic_opens_with_a_figure(sections, slug):
    opening_words, figure, _ = sections[slug].html.partition("<figure>")
    assert figure and "<h2" not in opening_words and len(opening_words.striptags().split()) < 40


def first_use(sections, word):
    """The first of these sections to use the word, and whether it is in bold there."""
    for section in sections:
        if re.search(rf"(?i)\b{word}", section.html.striptags()):
            return section.slug, bool(re.search(rf"(?i)<strong>(<code>)?{word}", section.html))
    return None, False


@pytest.mark.parametrize("word", TERMS)
def test_the_first_topic_to_use_a_word_explains_it(sections, word):
    slug, is_explained = first_use([s for s in sections.values() if s.shelf], word)
    assert is_explained, slug


def test_every_wrong_answer_gets_help_of_its_own(sections):
    for section in sections.values():
        for name, exercise in section.exercises.items():
            if "data-position" in exercise.html:
                continue
            fields = exercise.solution.split("\n")
            if 'class="gaps"' in exercise.html:
                tries = [
                    "\n".join([*fields[:n], field[:-1] + "10"[field[-1] == "1"], *fields[n + 1 :]])
                    for n, field in enumerate(fields)
                ]
                least = 2  # The last step only tells the gap.
            else:
                tries, least = ["1", "0", "00000000", "00000000\n0000"], 1
            missed = [v for v in map(exercise.judge, tries) if v.is_try and not v.solved]
            assert missed and all(len(v.help) >= least for v in missed), (section.slug, name)


def test_each_ends_with_an_exercise(sections):
    for section in sections.values():
        last_block = section.file.read_text("utf-8").rsplit("\n::: ", 1)[1]
        assert f"\nname: {[*section.exercises][-1]}\n" in last_block, section.slug
        assert last_block.endswith("\n:::\n"), section.slug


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
    link = re.compile(r"""["'`]/tutorial/([a-z][a-z-]+)""")
    linked = {slug for file in sources for slug in link.findall(file.read_text("utf-8"))}
    linked |= {kind.lesson for kind in kinds.BUILT_IN if kind.lesson}
    assert {"rules", "glyph"} <= linked <= set(sections)


@pytest.mark.parametrize("kind", kinds.BUILT_IN, ids=lambda kind: kind.name)
def test_the_built_in_kinds_pass_the_trial_that_plug_ins_face(kind):
    assert try_out(kind) is None
