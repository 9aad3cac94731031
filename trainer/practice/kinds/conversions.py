"""The six conversions among binary, hex and decimal."""

from itertools import permutations

from markupsafe import Markup

from trainer.practice.answers import DECIMAL, Notation, binary, hexadecimal, nibbles
from trainer.practice.causes import cause, conversion_slips
from trainer.practice.figures import (
    beside,
    bit_row,
    glyph,
    hex_row,
    near_miss,
    numeral,
    place_values,
    sum_of_bits,
)
from trainer.practice.kind import Explanation, Question
from trainer.practice.kinds.digits import DigitKind
from trainer.practice.room import Line, Role, Room, Row, place_heads

_NAMES = {"bin": "binary", "hex": "hex", "dec": "decimal"}


class Conversion(DigitKind):
    group = "Binary, hex and decimal (denary)"

    def __init__(self, source: str, target: str) -> None:
        self.source, self.target = source, target
        self.bases = {source, target}
        self.widths = (8, 4, 16) if "dec" in self.bases else (8, 4, 16, 32)
        self.lesson = "hex" if "hex" in self.bases else "binary"
        self.flash_widths = (4, 8) if source == "bin" else ()
        self.name = f"{source}-{target}"
        self.title = f"{_NAMES[source].capitalize()} to {_NAMES[target]}"
        self.summary = f"`{_written(0xD6, 8, source)}` is `{_written(0xD6, 8, target)}`."

    def effort(self, bits: int) -> float:
        # Decimal does not split into digits: it takes arithmetic, which grows faster.
        reading = {4: 1, 8: 5, 16: 25}[bits] if "dec" in self.bases else super().effort(bits)
        typing = {"bin": bits / 4, "hex": 0, "dec": 0.5 if bits == 4 else 0}[self.target]
        return reading + typing

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        number = int(item, 16)
        shown = _written(number, bits, self.source)
        figure = numeral(shown, _NAMES[self.source])
        if aided and self.source == "bin":
            figure = self._bits(number, bits)
        task = f"Write this {_NAMES[self.source]} number in {_NAMES[self.target]}."
        notation, room = self._notation(bits), self._room(number, bits)
        return Question(
            task, shown, number, notation, figure, room=None if notation.one_key else room
        )

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        number = int(item, 16)
        figure = self._bits(number, bits, near_miss(number, given))
        # The right spokes are labelled in hex, which would clash with decimal place values.
        if bits == 4 or (bits == 8 and "dec" not in self.bases):
            figure = beside(figure, glyph(number, weights=(1 << bits) - 1))
        elif "bin" not in self.bases:
            figure = hex_row(item) + figure
        slip = cause(number, given, conversion_slips(number, bits, self.source, self.target))
        answer = _written(number, bits, self.target)
        return Explanation(f"It is `{answer}`. {self._working(item, number)}", slip, figure)

    def _notation(self, bits: int) -> Notation:
        return {"bin": binary(bits), "hex": hexadecimal(bits), "dec": DECIMAL}[self.target]

    def _room(self, number: int, bits: int) -> Room:
        heads = place_heads(bits) if "dec" in self.bases else place_heads(4) * (bits // 4)
        row = Row("", number, Role.ANSWER if self.target == "bin" else Role.WORK)
        total = Line("The place values, added", str(number))
        return Room(heads, (row,), (total,) if self.target == "dec" else ())

    def _bits(self, number: int, bits: int, marked: int = 0) -> Markup:
        weights = place_values(bits) if "hex" not in self.bases else [8, 4, 2, 1] * (bits // 4)
        return bit_row(number, bits, marked=marked, weights=weights)

    def _working(self, item: str, number: int) -> str:
        values = [int(digit, 16) for digit in item]
        if "dec" not in self.bases:
            pair = "`{0:04b}` is `{0:X}`" if self.source == "bin" else "`{0:X}` is `{0:04b}`"
            pairs = map(pair.format, dict.fromkeys(values))
            return f"Four bits make one hex digit: {', '.join(pairs)}."
        if not number:
            return "Zero is the same in every base."
        if self.source == "bin" and number.bit_count() == 1:
            return f"Only the place worth `{number}` is on."
        if self.source == "bin":
            return f"Add the place values over the 1s: `{sum_of_bits(number)}`."
        if self.target == "bin":
            return f"Keep taking the largest place value that fits: `{sum_of_bits(number)}`."
        letters = "".join(f" `{v:X}` is {v}." for v in dict.fromkeys(values) if v > 9)
        if len(values) == 1:
            return letters.strip() or "Up to 9, hex and decimal are the same."
        terms = (f"{value} × {16**place}" for place, value in enumerate(reversed(values)))
        total = " + ".join(reversed(list(terms)))
        if self.target == "hex":
            return f"See how often each place fits, largest first: `{number} = {total}`.{letters}"
        return f"Each place is worth 16 times the next: `{total} = {number}`.{letters}"


def _written(number: int, bits: int, base: str) -> str:
    forms = {"bin": nibbles(number, bits), "hex": f"0x{number:0{bits // 4}X}", "dec": str(number)}
    return forms[base]


KINDS = [
    Conversion(source, target)
    for pair in (("bin", "hex"), ("bin", "dec"), ("hex", "dec"))
    for source, target in permutations(pair)
]
