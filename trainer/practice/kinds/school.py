"""What school courses examine beside conversions: addition, shifts and two's complement."""

from markupsafe import Markup

from trainer.practice.answers import Notation, binary, nibbles
from trainer.practice.figures import (
    bit_row,
    carry_row,
    near_miss,
    numeral,
    place_values,
    stack,
    sum_of_bits,
)
from trainer.practice.kind import Draw, Explanation, Kind, Question
from trainer.practice.room import column_sum

GROUP = "Binary arithmetic"


class Addition(Kind):
    """An item is `overflow:D6:4D`."""

    name = "add"
    title = "Add two bytes"
    summary = "Carries, and when a sum overflows."
    group = GROUP
    lesson = "sums"
    parts = ("no carry", "one carry", "many carries", "overflow")

    def effort(self, bits: int) -> float:
        return 10

    def make(self, draw: Draw, bits: int) -> str:
        part = draw.part()
        while True:
            a, b = draw.rng.randint(1, 255), draw.rng.randint(1, 255)
            if part == (
                "overflow" if a + b > 255 else self.parts[min(_carries(a, b).bit_count(), 2)]
            ):
                return f"{part}:{a:02X}:{b:02X}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        a, b = _operands(item)
        task = "Add in binary. If it overflows, write the ninth bit too."
        figure = stack([bit_row(a, 8), bit_row(b, 8, sign="+")])
        shown, room = f"{nibbles(a, 8)} + {nibbles(b, 8)}", column_sum(a, b, width=9)
        return Question(task, shown, a + b, binary(8), figure, room=room)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        a, b = _operands(item)
        total, width = a + b, max(8, (a + b).bit_length())
        working = f"It is `{nibbles(total, width)}`. Work from the right"
        working += ": `1 + 1` is `0`, carry `1`." if a & b else ". Nothing is carried."
        if total > 255:
            working += f" {total} needs a ninth bit, so a byte overflows."
        cause = None
        if given == total & 0xFF:
            cause = "Your eight bits are right, but the overflow was missed."
        elif given in (a ^ b, a | b):
            cause = "The carries were left out."
        elif (lost := total - given).bit_count() == 1 and lost > 0 and lost & _carries(a, b):
            cause = f"One carry was dropped, into the `{lost}` column."
        rows = [bit_row(a, 8), bit_row(b, 8, sign="+")]
        if a & b:
            rows.append(carry_row(_carries(a, b), width))
        return Explanation(
            working, cause, stack(rows, bit_row(total, width, marked=near_miss(total, given)))
        )


def _operands(item: str) -> list[int]:
    return [int(number, 16) for number in item.split(":")[1:]]


def _carries(a: int, b: int) -> int:
    """The columns that a carry goes into."""
    return (a + b) ^ a ^ b


class Shift(Kind):
    """An item is `left:4D:2`."""

    name = "shift"
    title = "Logical shifts"
    summary = "Slide the bits; zeros fill the gap."
    group = GROUP
    lesson = "sums"
    parts = ("left", "right", "left, losing bits", "right, losing bits")

    def effort(self, bits: int) -> float:
        return 5

    def make(self, draw: Draw, bits: int) -> str:
        part, places = draw.part(), draw.evenly((1, 2, 3))
        left = part.startswith("left")
        while True:
            byte = draw.rng.randint(1, 255)
            loses = _shifted(_shifted(byte, places, left), places, not left) != byte
            if loses == ("losing" in part):
                return f"{part}:{byte:02X}:{places}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        (byte, places), left = _operands(item), item.startswith("left")
        way = f"{'left' if left else 'right'} by {places}"
        figure = numeral(nibbles(byte, 8), "←" * places if left else "→" * places)
        answer = _shifted(byte, places, left)
        return Question(f"Shift this byte {way}.", nibbles(byte, 8), answer, binary(8), figure)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        (byte, places), left = _operands(item), item.startswith("left")
        answer, filled = _shifted(byte, places, left), 0xFF ^ _shifted(0xFF, places, left)
        effect = f"That {'multiplies' if left else 'divides'} by {1 << places}."
        working = f"It is `{nibbles(answer, 8)}`. Every bit moves along, and zeros fill the gap. "
        working += "Bits that fall off the end are lost." if "losing" in item else effect
        cause = None
        if given == _shifted(byte, places, not left):
            cause = "That is shifted the other way."
        elif given in (byte << places, answer | _shifted(byte, 8 - places, not left)):
            cause = "The bits that fall off were kept. A byte has room for only eight."
        elif given == answer | filled:
            cause = "The gap was filled with ones."
        elif any(given == _shifted(byte, other, left) for other in range(1, 5)):
            cause = "That is shifted by the wrong number of places."
        return Explanation(
            working, cause, stack([bit_row(byte, 8)], bit_row(answer, 8, marked=filled))
        )


def _shifted(byte: int, places: int, left: bool) -> int:
    return (byte << places) & 0xFF if left else byte >> places


class TwosComplement(Kind):
    """An item is `read negative:D6`."""

    name = "twos"
    title = "Two’s complement"
    summary = "Negative numbers: the top bit is worth `−128`."
    group = GROUP
    lesson = "sums"
    parts = ("read positive", "read negative", "write positive", "write negative")

    def effort(self, bits: int) -> float:
        return 8

    def make(self, draw: Draw, bits: int) -> str:
        part = draw.part()
        return f"{part}:{draw.rng.randrange(128) + 128 * ('negative' in part):02X}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        (byte,) = _operands(item)
        if item.startswith("write"):
            shown = str(_signed(byte)).replace("-", "−")
            task = "Write this in 8-bit two’s complement."
            return Question(task, shown, byte, binary(8), numeral(shown, "decimal"))
        shown = nibbles(byte, 8)
        figure = _signed_row(byte) if aided else numeral(shown, "two’s complement")
        task = "Write this two’s complement byte in decimal."
        return Question(task, shown, _signed(byte), Notation(10, signed=True), figure)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        (byte,) = _operands(item)
        number, writing = _signed(byte), item.startswith("write")
        working = f"It is `{nibbles(byte, 8) if writing else number}`. "
        if number >= 0:
            working += f"The top bit is `0`, so it is plain binary: `{sum_of_bits(byte)}`."
            return Explanation(working, None, _signed_row(byte))
        working += f"The top bit is worth `-128`, and `-128 + {byte - 128} = {number}`."
        flipped = "The bits were flipped, but the 1 was not added."
        minus_bit = "The top bit was taken as a minus sign."
        if writing:
            causes = {128 - number: minus_bit, byte - 1: flipped, -number: "That is the positive."}
        else:
            causes = {128 - byte: minus_bit, number + 1: flipped, -number: "The minus is missing."}
            causes[byte] = "That is the byte read without a sign."
        return Explanation(working, causes.get(given), _signed_row(byte))


def _signed(byte: int) -> int:
    return byte - 256 if byte > 127 else byte


def _signed_row(byte: int) -> Markup:
    return bit_row(byte, 8, weights=[-128, *place_values(7)])


KINDS = [Addition(), Shift(), TwosComplement()]
