"""Shifts: doing them, what they do to a value, and keeping the sign."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from trainer.practice.answers import DECIMAL, Choice, Quantity, Several, binary, nibbles
from trainer.practice.causes import Slip, cause
from trainer.practice.figures import bit_row, decimal, numeral, place_values, stack, sum_of_bits
from trainer.practice.kind import Draw, Explanation, Kind, Question
from trainer.practice.kinds.negatives import SIGNED_DECIMAL, SIGNED_HEADS, signed, signed_row
from trainer.practice.kinds.problems import ARITHMETIC, SIGNED, Problem, ProblemKind, steps
from trainer.practice.room import Line, Role, Room, Row, place_heads

_OTHER_WAY = "That is shifted the other way."
_LEFT_AND_RIGHT = "That is the other way. Left multiplies, and right divides."
_WAYS = ("left", "right")
_EFFECTS = ("multiplied", "divided")


def _shifted(number: int, by: int) -> int:
    """To the left if `by` is positive. A negative number keeps its sign."""
    return (number << by if by > 0 else number >> -by) & 0xFF


def _falling(by: int) -> int:
    """The bits that fall off. Those that fill the gap are `_falling(-by)`."""
    return 0xFF ^ _shifted(0xFF, -by)


def _way(by: int) -> str:
    return f"{_WAYS[by < 0]} by {abs(by)}"


def _figure(byte: int, by: int) -> Markup:
    return numeral(nibbles(byte, 8), "←→"[by < 0] * abs(by))


def _room(heads: tuple[str, ...], byte: int, result: int, role: Role) -> Room:
    return Room(heads, (Row("", byte, Role.GIVEN), Row("result", result, role)))


def _worked(byte: int, by: int, result: int) -> Markup:
    return stack([bit_row(byte, 8)], bit_row(result, 8, marked=_falling(-by)))


def _miscounts(number: int, by: int) -> Iterator[Slip]:
    for places in range(1, 5):
        result = _shifted(number, places if by > 0 else -places)
        yield result, f"That is the wrong number of places: {places}, not {abs(by)}."


class Shift(Kind):
    """An item is `left:4D:2`."""

    name = "shift"
    title = "Logical shifts"
    summary = "Slide the bits; zeros fill the gap."
    group = ARITHMETIC
    lesson = "shifts"
    parts = ("left", "right", "left, losing bits", "right, losing bits")

    def effort(self, bits: int) -> float:
        return 5

    def make(self, draw: Draw, bits: int) -> str:
        part, places = draw.part(), draw.evenly((1, 2, 3))
        falling = _falling(places if part.startswith("left") else -places)
        while True:
            byte = draw.rng.randint(1, 255)
            if bool(byte & falling) == ("losing" in part):
                return f"{part}:{byte:02X}:{places}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        byte, by = self._read(item)
        task, answer = f"Shift this byte {_way(by)}.", _shifted(byte, by)
        room = _room(place_heads(8), byte, answer, Role.ANSWER)
        return Question(task, nibbles(byte, 8), answer, binary(8), _figure(byte, by), room=room)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        byte, by = self._read(item)
        answer = _shifted(byte, by)
        effect = f"That {'multiplies' if by > 0 else 'divides'} by {1 << abs(by)}."
        working = f"It is `{nibbles(answer, 8)}`. Every bit moves along, and zeros fill the gap. "
        working += "Bits that fall off the end are lost." if "losing" in item else effect
        kept = "The bits that fall off were kept. A byte has room for only eight."
        rotated = answer | _shifted(byte, by - 8 if by > 0 else by + 8)
        slips = [
            (_shifted(byte, -by), _OTHER_WAY),
            *_miscounts(byte, by),
            (byte << by if by > 0 else answer, kept),
            (answer | _falling(-by), "The gap was filled with ones."),
            (rotated, "The bits that fall off came back in at the other end."),
        ]
        return Explanation(working, cause(answer, given, slips), _worked(byte, by, answer))

    @staticmethod
    def _read(item: str) -> tuple[int, int]:
        part, byte, places = item.split(":")
        return int(byte, 16), int(places) * (1 if part.startswith("left") else -1)


class ShiftEffect(ProblemKind):
    name = "shift-effect"
    title = "What a shift does"
    summary = "Multiplying, dividing, and what is lost."
    group = ARITHMETIC
    lesson = "shifts"
    parts = ("effect", "which shift", "new value", "what is lost")
    takes = 7

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        losing = part == "what is lost"
        by = draw.evenly([n for n in range(-4, 5) if abs(n) > losing])
        may_lose = losing or (part == "new value" and by < 0)
        while True:
            byte = draw.rng.randint(1, 255) & ~(0 if may_lose else _falling(by))
            if _shifted(byte, by) and (byte & _falling(by) or not losing):
                return byte, by

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        byte, by = numbers
        places, right, result, lost = abs(by), by < 0, _shifted(byte, by), byte & _falling(by)
        factor, exact = 1 << places, byte * Fraction(2) ** by
        shifted = f"This unsigned byte is given a logical shift {_way(by)}."
        doubling = f"Each place {_WAYS[right]} {'halves' if right else 'doubles'} it: "
        doubling += f"`{byte} {'×÷'[right]} {factor} = {decimal(exact)}`."
        new_value = Problem(
            f"{shifted} What does it hold then, in decimal?",
            nibbles(byte, 8),
            result,
            Quantity(),
            _figure(byte, by),
            room=steps(("The byte, in decimal", byte), (f"It is {_EFFECTS[right]} by", factor)),
            aid=bit_row(byte, 8, weights=place_values(8)),
            working=doubling + " The fraction is lost." * bool(lost),
            worked=_worked(byte, by, result),
            slips=[
                (exact, "A byte holds no fraction: the bits that fall off are lost."),
                (-(-exact // 1), "That is rounded up. The bits that fall off are simply lost."),
                (byte, "That is its value before the shift."),
                (_shifted(byte, -by), _OTHER_WAY),
                *_miscounts(byte, by),
                (
                    byte // places if right else byte * places,
                    f"That is {_EFFECTS[right]} by {places}, not by {factor}.",
                ),
            ],
        )
        if part == "effect":
            return replace(
                new_value,
                task=f"{shifted} Is its value multiplied or divided, and by what?",
                answer=(_EFFECTS[right], factor),
                notation=Several({"Value": Choice(_EFFECTS), "By": DECIMAL}),
                room=None,
                slips=[
                    ((_EFFECTS[not right], factor), _LEFT_AND_RIGHT),
                    ((_EFFECTS[right], places), "That is the number of places. Each is worth × 2."),
                    ((_EFFECTS[right], 2 * places), "That adds 2 for each place. Double instead."),
                    ((_EFFECTS[right], 10**places), "A place is worth 10 in decimal, but 2 here."),
                ],
            )
        if part == "which shift":
            return replace(
                new_value,
                task=f"Which shift {'divides' if right else 'multiplies'} this unsigned byte by "
                f"{factor}? Say left or right, and how many places.",
                answer=(_WAYS[right], places),
                notation=Several({"Direction": Choice(_WAYS), "Places": DECIMAL}),
                figure=numeral(nibbles(byte, 8), "binary"),
                room=None,
                slips=[
                    ((_WAYS[not right], places), _LEFT_AND_RIGHT),
                    ((_WAYS[right], factor), "That is the factor. How many doublings make it?"),
                    ((_WAYS[right], factor // 2), "That is half the factor. Count the doublings."),
                ],
            )
        if part == "what is lost":
            return replace(
                new_value,
                task=f"{shifted} Some bits fall off. What were they worth, in decimal?",
                answer=lost,
                room=None,
                working=f"The {places} bits on the {_WAYS[right]} fall off: `{sum_of_bits(lost)}`. "
                + ("That is the remainder." if right else "So the answer does not fit: overflow."),
                worked=bit_row(byte, 8, weights=place_values(8), marked=_falling(by)),
                slips=[
                    (byte & _falling(-by), "Those are the bits at the other end."),
                    (result, "That is what is left after the shift."),
                    (lost.bit_count(), "That is how many 1s are lost. Add their place values."),
                ],
            )
        return new_value


class ArithmeticShift(ProblemKind):
    """Courses differ on a left shift that overflows, so none is asked."""

    name = "arithmetic-shift"
    title = "Arithmetic shifts"
    summary = "Halve and double, keeping the sign."
    group = SIGNED
    lesson = "signed-shifts"
    parts = ("right, positive", "right, negative", "left", "new value")
    takes = 7

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        places = draw.evenly((1, 2, 3))
        if part == "left":
            return draw.rng.randrange(2, 128 >> places) * draw.evenly((1, -1)), places
        return draw.rng.randint(2 << places, 127) * (1 if "positive" in part else -1), -places

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        number, by = numbers
        byte, result, exact = number & 0xFF, _shifted(number, by), number * Fraction(2) ** by
        filling = "Zeros" if by > 0 else f"Copies of the sign bit, `{byte >> 7}`,"
        working = f"{filling} fill the gap. "
        working += f"`{decimal(number)} {'×÷'[by < 0]} {1 << abs(by)} = {decimal(exact)}`"
        working += (
            "." if exact.denominator == 1 else f", rounded down to {decimal(signed(result))}."
        )
        slips = [
            (_shifted(byte, by), "That is a logical shift: the gap was filled with zeros."),
            (result | _falling(-by), "The gap was filled with ones."),
            (_shifted(number, -by), _OTHER_WAY),
            *_miscounts(number, by),
            (byte & 128 | _shifted(byte & 127, by), "The sign bit stayed, but was not copied."),
        ]
        task = f"Give this two’s complement byte an arithmetic shift {_way(by)}."
        in_bits = Problem(
            task + " Zeros fill the gap." * (by > 0) + " Write the 8 bits.",
            nibbles(byte, 8),
            result,
            binary(8),
            _figure(byte, by),
            room=_room(SIGNED_HEADS, byte, result, Role.ANSWER),
            aid=signed_row(byte, marked=128),
            working=working,
            worked=_worked(byte, by, result),
            slips=slips,
        )
        if part != "new value":
            return in_bits
        room = _room(SIGNED_HEADS, byte, result, Role.WORK)
        return replace(
            in_bits,
            task=f"{task} What does it hold then, in decimal?",
            answer=signed(result),
            notation=SIGNED_DECIMAL,
            room=replace(room, lines=(Line("The place values, added", decimal(signed(result))),)),
            slips=[
                (int(exact), "That is rounded towards zero. A shift rounds down."),
                (-signed(result), "The minus is missing."),
                (result, "That is the new byte read without a sign."),
                *((signed(pattern), words) for pattern, words in slips),
            ],
        )
