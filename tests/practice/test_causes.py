import pytest

from tests.practice.test_kinds import KINDS


@pytest.mark.parametrize(
    ("name", "bits", "item", "given", "words"),
    [
        ("value", 4, "D", 0xB, "upside down"),
        ("value", 4, "1", 0x8, "upside down"),
        ("byte", 8, "4D", 0x2B, "upside down"),
        ("byte", 8, "4D", 0xB2, "upside down"),
        ("card", 8, "81", 0x11, "right side upside down"),
        ("byte", 8, "4D", 0xD4, "sides are swapped"),
        ("card", 8, "17", 0x71, "sides are swapped"),
        ("build", 8, "4D", 0xD4, "sides are swapped"),
        ("value", 4, "D", 0x9, "missed: the upper left"),
        ("byte", 8, "C5", 0x45, "missed: the top right"),
        ("value", 4, "5", 0x7, "too many: there is no lower left"),
        ("value", 4, "D", 0x3, "how many spokes"),
        ("byte", 8, "7F", 0x34, "how many spokes"),
        ("value", 4, "D", 0x13, "That is decimal"),
        ("byte", 8, "4D", 0x77, "That is decimal"),
        ("byte", 8, "4D", 0x413, "That is decimal"),
        ("value", 4, "B", 0xC, "neighbouring letter: `B` is 11, and `C` is 12"),
        ("bin-hex", 8, "4D", 0x77, "That is decimal"),
        ("bin-hex", 8, "4D", 0xD4, "digits are swapped"),
        ("bin-hex", 8, "4D", 0xB2, "backwards"),
        ("bin-hex", 8, "4D", 0x0D, "missed: the 7th from the right"),
        ("bin-hex", 8, "4D", 0x4E, "neighbouring letter"),
        ("bin-dec", 8, "D6", 5, "how many 1s"),
        ("bin-dec", 8, "25", 25, "the hex digits"),
        ("dec-bin", 8, "06", 0b0110_0000, "backwards"),
        ("dec-bin", 8, "06", 0b1110, "too many: the 4th from the right"),
        ("hex-bin", 8, "25", 0b11001, "That is decimal 25"),
        ("hex-bin", 8, "41", 0b1001, "zeros are missing"),
        ("hex-dec", 4, "D", 14, "neighbouring letter"),
        ("dec-hex", 8, "4D", 0xD4, "digits are swapped"),
        ("add", 8, "overflow:D6:4D", 0x23, "overflow was missed"),
        ("add", 8, "many carries:0F:03", 0x0C, "carries were left out"),
        ("add", 8, "many carries:11:13", 0x04, "dropped, into the `32` column"),
        ("shift", 8, "left:0C:1", 0x06, "other way"),
        ("shift", 8, "left, losing bits:C4:1", 0x188, "were kept"),
        ("shift", 8, "right:0C:2", 0xC3, "filled with ones"),
        ("shift", 8, "left:03:2", 0x06, "number of places"),
        ("twos", 8, "read negative:D6", 214, "without a sign"),
        ("twos", 8, "read negative:D6", -86, "taken as a minus sign"),
        ("twos", 8, "read negative:D6", -41, "1 was not added"),
        ("twos", 8, "read negative:D6", 42, "minus is missing"),
        ("twos", 8, "write negative:D6", 0b1010_1010, "taken as a minus sign"),
        ("twos", 8, "write negative:D6", 0b1101_0101, "1 was not added"),
        ("twos", 8, "write negative:D6", 0b0010_1010, "the positive"),
        ("mask", 8, "AND:D6:0F", 0xDF, "That is OR, not AND"),
        ("dump", 8, "little-endian:0000:48690A00FF216B07:0", 0x4869, "other order"),
        ("dump", 8, "offset:0000:48690A00FF216B07:2", 0x69, "one byte early"),
    ],
)
def test_a_cause_is_named(name, bits, item, given, words):
    assert words in KINDS[name].explain(item, bits, given).cause


@pytest.mark.parametrize(
    ("name", "bits", "item", "given"),
    [
        ("value", 4, "D", 0x6),
        ("byte", 8, "4D", 0x999),
        # Nobody counts spokes to build a glyph, or misses a bit that they were never shown.
        ("build", 8, "7F", 0x34),
        ("hex-dec", 8, "4D", 13),
    ],
)
def test_no_cause_is_made_up(name, bits, item, given):
    assert KINDS[name].explain(item, bits, given).cause is None


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("24", "just the `20`"),
        ("D6", "`80 + 40 + 10` is 13 sixteens, or `D0`"),
        ("07", "no spokes"),
    ],
)
def test_the_right_spokes_are_named_as_they_are_labelled(item, words):
    assert f"Right side: {words}." in KINDS["byte"].explain(item, 8, 0).working
