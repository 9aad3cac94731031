"""Negative numbers, in two's complement and in sign and magnitude."""

from collections.abc import Sequence

from markupsafe import Markup

from trainer.practice.answers import Notation, binary, nibbles
from trainer.practice.causes import cause, extra_bits, missed_bits
from trainer.practice.figures import bit_row, decimal, numeral, place_values, sum_of_bits
from trainer.practice.kind import Draw, Explanation, Kind, Question
from trainer.practice.kinds.problems import SIGNED, Problem, ProblemKind, steps
from trainer.practice.room import Role, Room, Row, place_heads

SIGNED_DECIMAL = Notation(10, signed=True)
SIGNED_HEADS = ("−128", *place_heads(7))
NOT_ADDED = "The bits were flipped, but the 1 was not added."

_PARTS = ("read positive", "read negative", "write positive", "write negative")
_UNSIGNED = "That is the byte read without a sign."
_NO_MINUS = "The minus is missing."
_POSITIVE = "That is the positive."


def signed(pattern: int, bits: int = 8) -> int:
    """What the bits mean in two's complement."""
    return pattern - (pattern >> bits - 1 << bits)


def signed_row(byte: int, marked: int = 0) -> Markup:
    return bit_row(byte, 8, weights=SIGNED_HEADS, marked=marked)


class TwosComplement(Kind):
    """An item is `read negative:D6`."""

    name = "twos"
    title = "Two’s complement"
    summary = "Negative numbers: the top bit is worth `−128`."
    group = SIGNED
    lesson = "negatives"
    parts = _PARTS

    def effort(self, bits: int) -> float:
        return 8

    def make(self, draw: Draw, bits: int) -> str:
        part = draw.part()
        return f"{part}:{draw.rng.randrange(128) + 128 * ('negative' in part):02X}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        byte = int(item[-2:], 16)
        number = signed(byte)
        if item.startswith("write"):
            rows = [Row("", byte, Role.ANSWER)]
            if number < 0:
                rows = [Row(str(-number), -number, Role.WORK), Row("flip", byte - 1, Role.WORK)]
                rows.append(Row("+1", byte, Role.ANSWER))
            task, shown = "Write this in 8-bit two’s complement.", decimal(number)
            room = Room(SIGNED_HEADS, tuple(rows))
            return Question(task, shown, byte, binary(8), numeral(shown, "decimal"), room=room)
        task, shown = "Write this two’s complement byte in decimal.", nibbles(byte, 8)
        figure = signed_row(byte) if aided else numeral(shown, "two’s complement")
        room = steps(("The top bit", decimal(-(byte & 128))), ("The other seven", byte & 127))
        return Question(task, shown, number, SIGNED_DECIMAL, figure, room=room)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        byte, writing = int(item[-2:], 16), item.startswith("write")
        number = signed(byte)
        working = f"It is `{nibbles(byte, 8) if writing else number}`. "
        slips = []
        minus_bit = "The top bit was taken as a minus sign."
        if number >= 0:
            working += f"The top bit is `0`, so it is plain binary: `{sum_of_bits(byte)}`."
        else:
            working += f"The top bit is worth `-128`, and `-128 + {byte - 128} = {number}`."
            slips = (
                [(-number, _POSITIVE), (byte - 1, NOT_ADDED), (128 - number, minus_bit)]
                if writing
                else [
                    (-number, _NO_MINUS),
                    (byte, _UNSIGNED),
                    (number + 1, NOT_ADDED),
                    (128 - byte, minus_bit),
                ]
            )
        for missed, words in missed_bits(byte, 7):
            slips.append((missed if writing else signed(missed), words))
        slip = cause(byte if writing else number, given, slips)
        return Explanation(working, slip, signed_row(byte))


class SignMagnitude(ProblemKind):
    name = "sign-magnitude"
    title = "Sign and magnitude"
    summary = "The top bit is only a minus sign."
    group = SIGNED
    lesson = "negatives"
    parts = _PARTS
    takes = 7

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        return [draw.rng.randint(1, 127) * (-1 if "negative" in part else 1)]

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        (number,) = numbers
        size, sign = abs(number), 128 * (number < 0)
        byte, twos = sign | size, "That is two’s complement. Here the top bit is only a sign."
        row = bit_row(byte, 8, weights=["sign", *place_values(7)])
        working = f"The top bit is `{sign >> 7}`, for {'minus' if sign else 'plus'}. "
        working += f"The other seven give the size: `{sum_of_bits(size)}`."
        wrong_sign = "The sign is wrong: `1` is minus, and `0` is plus."
        one_bit = [*missed_bits(byte, 7), *extra_bits(byte, 7)]
        if part.startswith("write"):
            return Problem(
                "Write this in 8-bit sign and magnitude, with the sign on the left.",
                decimal(number),
                byte,
                binary(8),
                numeral(decimal(number), "decimal"),
                room=Room(("sign", *place_heads(7)), (Row("", byte, Role.ANSWER),)),
                working=working,
                worked=row,
                slips=[(byte ^ 128, wrong_sign), *one_bit, (number & 0xFF, twos)],
            )
        return Problem(
            "This byte is in sign and magnitude, with the sign on the left. Write it in decimal.",
            nibbles(byte, 8),
            number,
            SIGNED_DECIMAL,
            numeral(nibbles(byte, 8), "sign and magnitude"),
            room=steps(("The size, from seven bits", size)),
            working=working,
            aid=row,
            slips=[
                (-number, wrong_sign),
                *((sign - read if sign else read, words) for read, words in one_bit),
                (byte, _UNSIGNED),
                (signed(byte), twos),
            ],
        )
