import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.practice.answers import DECIMAL, NotANumber, Notation, binary, hexadecimal

HEX, BINARY, SIGNED = hexadecimal(8), binary(8), Notation(10, signed=True)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.mark.parametrize(
    ("notation", "number", "forms"),
    [
        (HEX, 77, ["4d", "0x4D", "0X4d", "#4D", "$4D", "4Dh", " 4 D\t", "004D", "４Ｄ", "&H4D"]),
        (HEX, 77, ["０ｘ４ｄ", "4\u00a0D", "\u200b4D", "\\x4d"]),
        (HEX, 11, ["0b", "0B", "b", "0x0b", "Bh", "\N{CYRILLIC CAPITAL LETTER VE}"]),
        (HEX, 0xB01, ["0b01"]),
        (HEX, 0, ["0", "00", "0x0", "0h"]),
        (BINARY, 77, ["0100 1101", "0100_1101", "0b01001101", "1001101", "%1001101", "1001101b"]),
        (BINARY, 77, ["０１００　１１０１", "0B 0100_1101"]),
        (DECIMAL, 77, ["77", "077", " 77 ", "７７", "٧٧"]),
        (DECIMAL, 54321, ["54,321", "54.321", "54 321", "54’321"]),
        (SIGNED, -42, ["-42", "−42", "– 42", "－４２"]),
        (SIGNED, 42, ["42", "+42"]),
    ],
)
def test_forms_that_count(notation, number, forms):
    assert [notation.read(form) for form in forms] == [number] * len(forms)


@pytest.mark.parametrize(
    ("notation", "reason", "texts"),
    [
        (HEX, "only 0 to 9 and A to F", ["4G", "0x", "#", "h", "0x4Dh", "4.D", "no idea", "4D!"]),
        (BINARY, "only 0 and 1", ["102", "4D", "0x1"]),
        (DECIMAL, "only 0 to 9", ["4D", "0x4D", "7.7", "1e3", "7,7", "½"]),
        (DECIMAL, "no sign", ["-1", "+1", "−0"]),
        (SIGNED, "only 0 to 9", ["-", "--1", "1-"]),
        (HEX, "Type a number", ["", "  ", "_"]),
        (HEX, "at most 64", ["0" * 65]),
    ],
)
def test_text_that_is_refused_with_a_reason(notation, reason, texts):
    for text in texts:
        with pytest.raises(NotANumber, match=reason):
            notation.read(text)


@settings(max_examples=200)
@given(st.text("01279abFx#$%hHoO_ -+.,'−４ßǅ²\u200b\0", max_size=8) | st.text(max_size=70))
def test_any_text_is_a_number_or_is_refused(text):
    for notation in (HEX, BINARY, DECIMAL, SIGNED, Notation(8)):
        try:
            number = notation.read(text)
        except NotANumber as refusal:
            assert str(refusal).endswith(".")
        else:
            assert notation.signed or number >= 0
            assert notation.read(notation.write(number)) == number


@given(st.integers(0, 0xFFFF), st.randoms())
def test_any_number_survives_any_way_of_typing_it(number, rng):
    for notation, code, frames in (
        (HEX, "x", ["{}", "0x{}", "#{}", "${}", "{}h"]),
        (BINARY, "b", ["{}", "0b{}"]),
        (DECIMAL, "d", ["{}"]),
    ):
        text = rng.choice(frames).format("0" * rng.randrange(3) + format(number, code))
        typed = "".join(
            rng.choice([c, c.upper(), c.translate(FULL_WIDTH)]) + rng.choice(["", "", " ", "_"])
            for c in text
        )
        assert notation.read(typed) == number
