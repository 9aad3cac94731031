"""Binary fractions, with a fixed point and with a floating one."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from trainer.practice.answers import BinaryFraction, Quantity, Several, binary
from trainer.practice.causes import Slip, extra_bits, missed_bits, reverse
from trainer.practice.figures import beside, bit_row, decimal, numeral, stack
from trainer.practice.kind import Draw
from trainer.practice.kinds.negatives import signed
from trainer.practice.kinds.problems import SIGNED, Problem, ProblemKind, steps
from trainer.practice.room import Role, Room, Row

_FIXED, _MANTISSA = BinaryFraction(4, 4), BinaryFraction(1, 7)
_FLOAT = Several({"Mantissa": _MANTISSA, "Exponent": binary(4)})
_FIXED_HEADS = ("8", "4", "2", "1", "1/2", "1/4", "1/8", "1/16")
_MANTISSA_HEADS = ("−1", *(f"1/{2 << place}" for place in range(7)))
_FORMAT = "in two’s complement, with the point after the mantissa’s first bit"


class FixedPoint(ProblemKind):
    """Its number is in sixteenths."""

    name = "fixed-point"
    title = "Binary fractions"
    summary = "`0010.1100` is `2.75`."
    group = SIGNED
    lesson = "fractions"
    parts = ("read quarters", "write quarters", "read sixteenths", "write sixteenths")
    takes = 10

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        fractions = [n for n in range(1, 16) if (n % 4 == 0) == ("quarters" in part)]
        return [16 * draw.rng.randrange(16) + draw.evenly(fractions)]

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        (byte,) = numbers
        value, (whole, after) = Fraction(byte, 16), divmod(byte, 16)
        row = bit_row(byte, 8, weights=_FIXED_HEADS, point=4)
        terms = [decimal(Fraction(1 << n, 16)) for n in range(7, -1, -1) if byte >> n & 1]
        total = " = ".join(dict.fromkeys([" + ".join(terms), decimal(value)]))
        working = f"After the point, each place is half of the one before: `{total}`."
        in_bits = [
            *missed_bits(byte, 8),
            *extra_bits(byte, 8),
            (16 * whole + reverse(after, 4), "The bits after the point are backwards."),
        ]
        slips: list[Slip] = [(Fraction(pattern, 16), words) for pattern, words in in_bits]
        as_whole = "What follows the point was converted as if it were a whole number."
        if part.startswith("read"):
            shown, trimmed = _FIXED.write(value), int(f"{after:04b}".rstrip("0"), 2)
            slips += [
                (byte, "The point was left out."),
                (whole + Fraction(after, 32), "The first place after the point is a half."),
                *((Fraction(f"{whole}.{digits}"), as_whole) for digits in (after, trimmed)),
            ]
            fraction = decimal(value - whole)
            return Problem(
                "Write this unsigned fixed-point binary number in decimal.",
                shown,
                value,
                Quantity(),
                numeral(shown, "binary"),
                room=steps(("Before the point", whole), ("After the point", fraction)),
                aid=row,
                working=working,
                slips=slips,
            )
        shown = decimal(value)
        digits = int(shown.partition(".")[2])
        slips += [
            (whole + Fraction(after, 1 << after.bit_length()), "A `0` after the point is missing."),
            (whole + Fraction(digits, 1 << digits.bit_length()), as_whole),
        ]
        return Problem(
            "Write this in unsigned fixed-point binary, with 4 bits on each side of the point.",
            shown,
            value,
            _FIXED,
            numeral(shown, "decimal"),
            room=Room(_FIXED_HEADS, (Row("", byte, Role.ANSWER),)),
            working=working,
            worked=row,
            slips=slips,
        )


class FloatingPoint(ProblemKind):
    """Its numbers are a normalised mantissa in 128ths, the exponent, and places to shift it by."""

    name = "floating-point"
    title = "Floating point"
    summary = "Mantissa and exponent: read, normalise and write."
    group = SIGNED
    lesson = "floating-point"
    parts = (
        "read positive",
        "read negative",
        "negative exponent",
        "normalise",
        "write positive",
        "write negative",
    )
    takes = 20

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        rng, sign = draw.rng, part.split()[-1]
        negative = sign == "negative" if part.startswith(("read", "write")) else rng.randrange(2)
        exponents = {"negative exponent": range(-3, 0), "normalise": range(-5, 5)}
        exponent = rng.choice(exponents.get(part, range(-2 if "write" in part else 1, 7)))
        # Few enough bits to work by hand, and none that a shift would lose.
        step = 8 if exponent < 0 or part == "normalise" else 4
        mantissa = rng.randrange(0, 64, step) + (-128 if negative else 64)
        return mantissa, exponent, draw.evenly((1, 2, 3)) if part == "normalise" else 0

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        mantissa, exponent, places = numbers
        if part == "normalise":
            return _normalising(mantissa, exponent, places)
        return (_writing if part.startswith("write") else _reading)(mantissa, exponent)


def _value(mantissa: int, exponent: int) -> Fraction:
    return Fraction(mantissa, 128) * Fraction(2) ** exponent


def _stored(mantissa: int, exponent: int) -> tuple[Fraction, int]:
    """The bits, as `_FLOAT` reads them."""
    return Fraction(mantissa & 0xFF, 128), exponent & 0xF


def _start(mantissa: int) -> str:
    """How it starts once it is normalised."""
    return "1.0" if mantissa < 0 else "0.1"


def _product(mantissa: int, exponent: int) -> str:
    scale = f"{'×÷'[exponent < 0]} {1 << abs(exponent)}"
    return f"`{decimal(_value(mantissa, 0))} {scale} = {decimal(_value(mantissa, exponent))}`"


def _figure(mantissa: int, exponent: int) -> Markup:
    fraction, power = _stored(mantissa, exponent)
    return beside(
        numeral(_MANTISSA.write(fraction), "mantissa"), numeral(f"{power:04b}", "exponent")
    )


def _weighed(mantissa: int, exponent: int) -> Markup:
    return stack(
        [
            bit_row(mantissa, 8, weights=_MANTISSA_HEADS, point=7),
            bit_row(exponent, 4, weights=("−8", 4, 2, 1), sign="exponent"),
        ]
    )


def _reading(mantissa: int, exponent: int) -> Problem:
    value, fraction, pattern = _value(mantissa, exponent), _value(mantissa, 0), mantissa & 0xFF
    minus_one = "The mantissa’s first bit is worth −1."
    return Problem(
        f"Write this floating-point number in decimal. Both parts are {_FORMAT}.",
        _FLOAT.show(_stored(mantissa, exponent)),
        value,
        Quantity(),
        _figure(mantissa, exponent),
        room=steps(("The mantissa", decimal(fraction)), ("The exponent", decimal(exponent))),
        aid=_weighed(mantissa, exponent),
        working=f"The mantissa is {decimal(fraction)} and the exponent is {decimal(exponent)}: "
        f"{_product(mantissa, exponent)}.",
        slips=[
            (-value, "The sign is wrong. It comes from the mantissa’s first bit."),
            (fraction, "That is the mantissa alone. The exponent moves its point."),
            (_value(mantissa, -exponent), "The point was moved the wrong way."),
            *((_value(mantissa, exponent + n), "The point is one place out.") for n in (1, -1)),
            (_value(pattern, exponent), f"The mantissa was read without a sign. {minus_one}"),
            (_value(mantissa, exponent & 0xF), "The exponent was read without a sign."),
            (
                _value(128 - pattern if mantissa < 0 else mantissa, exponent),
                f"The mantissa was read as sign and magnitude. {minus_one}",
            ),
            *(
                (_value(signed(missed), exponent), f"In the mantissa, {words.lower()}")
                for missed, words in missed_bits(pattern, 7)
            ),
        ],
    )


def _writing(mantissa: int, exponent: int) -> Problem:
    shown = decimal(_value(mantissa, exponent))
    room = steps(
        ("The exponent", decimal(exponent)), ("The mantissa", decimal(_value(mantissa, 0)))
    )
    return Problem(
        "Write this in normalised floating point: an 8-bit mantissa and a 4-bit exponent, "
        f"{_FORMAT}.",
        shown,
        _stored(mantissa, exponent),
        _FLOAT,
        numeral(shown, "decimal"),
        room=replace(room, heads=_MANTISSA_HEADS, rows=(Row("", mantissa & 0xFF, Role.ANSWER),)),
        working=f"The mantissa must start `{_start(mantissa)}`, which takes an "
        f"exponent of {decimal(exponent)}: {_product(mantissa, exponent)}.",
        worked=_weighed(mantissa, exponent),
        slips=[
            *_unnormalised(mantissa, exponent),
            (_stored(mantissa, -exponent), "The exponent has the wrong sign."),
            *((_stored(mantissa, exponent + n), "The exponent is one out.") for n in (1, -1)),
            (_stored(abs(mantissa), exponent), "That is the positive. Negate the mantissa."),
            (
                _stored(128 - mantissa if -128 < mantissa < 0 else mantissa, exponent),
                "The mantissa is in sign and magnitude. Its first bit is worth −1.",
            ),
        ],
    )


def _normalising(mantissa: int, exponent: int, places: int) -> Problem:
    loose, was = mantissa >> places, exponent + places
    return Problem(
        f"Normalise this floating-point number. Both parts are {_FORMAT}.",
        _FLOAT.show(_stored(loose, was)),
        _stored(mantissa, exponent),
        _FLOAT,
        _figure(loose, was),
        room=steps(
            ("Places to shift", places),
            ("The old exponent", decimal(was)),
            ("The new exponent", decimal(exponent)),
        ),
        aid=_weighed(loose, was),
        working=f"Shift the mantissa left by {places}, to start `{_start(mantissa)}`."
        f" Take that from the exponent: `{decimal(was)} − {places} = {decimal(exponent)}`.",
        worked=_weighed(mantissa, exponent),
        slips=[
            (_stored(mantissa, was), "The mantissa was shifted, but the exponent was left alone."),
            (_stored(mantissa, was + places), "The exponent went up. It must come down."),
            *_unnormalised(mantissa, exponent),
            (_stored(mantissa << 1, exponent - 1), "That is one place too far: the sign changed."),
        ],
    )


def _unnormalised(mantissa: int, exponent: int) -> list[Slip]:
    words = "That has the right value, but it is not normalised: its first two bits must differ."
    exact = (n for n in range(1, 8) if mantissa % (1 << n) == 0 and exponent + n < 8)
    return [(_stored(mantissa >> n, exponent + n), words) for n in exact]
