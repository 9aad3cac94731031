"""Binary fractions, with a fixed point and with a floating one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from trainer.practice.answers import (
    BinaryFraction,
    Quantity,
    Several,
    all_bits,
)
from trainer.practice.causes import Slip, extra_bits, missed_bits, reverse
from trainer.practice.figures import beside, bit_row, decimal, numeral, stack
from trainer.practice.kind import Draw
from trainer.practice.kinds.methods import add_places, amount, counted, negate, stage, take_places
from trainer.practice.kinds.negatives import signed
from trainer.practice.kinds.problems import SIGNED, Problem, ProblemKind
from trainer.practice.room import Role, Room, Row
from trainer.practice.steps import Step

_FIXED, _MANTISSA = BinaryFraction(4, 4, exact=True), BinaryFraction(1, 7, exact=True)
_FLOAT = Several({"Mantissa": _MANTISSA, "Exponent": all_bits(4)})
_FIXED_HEADS = ("8", "4", "2", "1", "1/2", "1/4", "1/8", "1/16")
_MANTISSA_HEADS = ("−1", *(f"1/{2 << place}" for place in range(7)))
_EXPONENT_HEADS = ("−8", 4, 2, 1)
_HALVING = "After the point, each place is worth half of the one before"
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
            return Problem(
                "Write this unsigned fixed-point binary number in decimal.",
                shown,
                value,
                Quantity(signed=False),
                numeral(shown, "binary"),
                aid=_fixed_row(byte),
                steps=partial(_read_fixed, byte),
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
            steps=partial(_write_fixed, byte),
            slips=slips,
        )


def _fixed_row(byte: int, marked: int = 0, blank: int = 0) -> Markup:
    return bit_row(byte, 8, weights=_FIXED_HEADS, point=4, marked=marked, blank=blank)


def _halves(places: int) -> str:
    return f"{_HALVING}: {', '.join(decimal(Fraction(1, 2 << n)) for n in range(places))}."


def _read_fixed(byte: int) -> Iterator[Step]:
    whole, after = divmod(byte, 16)
    say = "Start before the point, and add the place values over the 1s."
    yield amount(say, whole, _fixed_row(byte, 0xF0), label="Before the point")
    fraction = add_places(after, partial(_fixed_row, byte), lowest=Fraction(1, 16))
    yield from stage(f"{_HALVING}.", fraction, "After the point")
    say = f"Put the two together: `{whole} + {decimal(Fraction(after, 16))}`."
    yield Step(say, figure=_fixed_row(byte))


def _write_fixed(byte: int) -> Iterator[Step]:
    whole, after = divmod(byte, 16)
    say = f"Start with the whole part. Make `{whole}` from 8, 4, 2 and 1, and write its 4 bits."
    yield Step(say, whole, all_bits(4), _fixed_row(0, 0xF0, blank=-1))
    yield from stage(_halves(4), take_places(after, 4, heads=_FIXED_HEADS[4:], point=4))
    yield Step("Write the whole part, then a point, then the fraction.", figure=_fixed_row(byte))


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


def _figure(mantissa: int, exponent: int) -> Markup:
    fraction, power = _stored(mantissa, exponent)
    return beside(
        numeral(_MANTISSA.write(fraction), "mantissa"), numeral(f"{power:04b}", "exponent")
    )


def _mantissa_row(mantissa: int, marked: int = 0) -> Markup:
    return bit_row(mantissa, 8, weights=_MANTISSA_HEADS, point=7, marked=marked)


def _exponent_row(exponent: int, marked: int = 0, blank: int = 0) -> Markup:
    return bit_row(
        exponent, 4, weights=_EXPONENT_HEADS, sign="exponent", marked=marked, blank=blank
    )


def _weighed(mantissa: int, exponent: int) -> Markup:
    return stack([_mantissa_row(mantissa), _exponent_row(exponent)])


def _read_exponent(exponent: int) -> Step:
    say = f"Read the exponent, `{exponent & 0xF:04b}`. Its places are worth −8, 4, 2 and 1. "
    figure = _exponent_row(exponent, exponent & 0xF)
    return amount(
        f"{say}Add those over the 1s.", exponent, figure, label="The exponent", signed=True
    )


def _write_both(mantissa: int, exponent: int) -> Iterator[Step]:
    say = f"Write the exponent, `{decimal(exponent)}`, in 4 bits: make it from −8, 4, 2 and 1."
    say += " Start with −8, and see how much must be added." * (exponent < 0)
    yield Step(say, exponent & 0xF, all_bits(4), _exponent_row(0, 0xF, blank=-1))
    yield Step("Give the mantissa and the exponent together.", figure=_weighed(mantissa, exponent))


class _Fixed(NamedTuple):
    """A positive number in as few bits as it needs, with at least one on each side of the point."""

    pattern: int
    bits: int
    after: int

    @classmethod
    def of(cls, size: Fraction) -> "_Fixed":
        before, after = max(1, int(size).bit_length()), max(1, size.denominator.bit_length() - 1)
        return cls(int(size * 2**after), before + after, after)

    @property
    def notation(self) -> BinaryFraction:
        return BinaryFraction(self.bits - self.after, self.after)

    @property
    def heads(self) -> list[str]:
        return [str(Fraction(2) ** (n - self.after)) for n in reversed(range(self.bits))]

    def row(self, marked: int) -> Markup:
        return bit_row(self.pattern, self.bits, weights=self.heads, point=self.after, marked=marked)


def _read_float(mantissa: int, exponent: int) -> Iterator[Step]:
    size = abs(_value(mantissa, exponent))
    fixed, positive = _Fixed.of(size), _MANTISSA.write(_value(abs(mantissa), 0))
    yield _read_exponent(exponent)
    if mantissa < 0:
        opening = "The mantissa starts with 1, so it is negative. First find its size."
        yield from stage(opening, negate(mantissa & 0xFF, point=7), "The mantissa’s size")
    say = f"An exponent of {decimal(exponent)} moves the point {counted(abs(exponent), 'place')} "
    say += "left, with 0s filling the gap. " if exponent < 0 else "right. "
    crossed = 128 if exponent < 0 else 0x7F ^ 0x7F >> exponent
    figure = bit_row(abs(mantissa), 8, point=7, marked=crossed)
    yield Step(
        f"{say}What does `{positive}` become?", size, fixed.notation, figure, label="Point moved"
    )
    places = add_places(fixed.pattern, fixed.row, lowest=Fraction(1, 1 << fixed.after))
    yield from stage("Now read that.", places)
    if mantissa < 0:
        say = f"The mantissa was negative, so give `{decimal(size)}` its sign."
        yield Step(say, figure=_mantissa_row(mantissa, 128))


def _write_float(mantissa: int, exponent: int) -> Iterator[Step]:
    size = abs(_value(mantissa, exponent))
    pattern, bits, after = fixed = _Fixed.of(size)
    opening = f"First write {decimal(size)} in fixed point" + ", without its minus" * (mantissa < 0)
    in_fixed = take_places(pattern, bits, heads=fixed.heads, point=after, notation=fixed.notation)
    halves = f" {_halves(after)}" if size % 1 else ""
    yield from stage(f"{opening}.{halves}", in_fixed, "In fixed point")

    moved, first_one = pattern.bit_length() - after, 1 << pattern.bit_length() - 1
    figure = bit_row(pattern, bits, point=after, marked=first_one)
    say = f"In `{fixed.notation.write(size)}`, move the point to just before the first 1. "
    say += "How many places is that? Count left as plus, and right as minus."
    note = "That is the exponent" + ", for now" * (moved != exponent) + "."
    yield amount(say, moved, figure, note=note, label="Places moved", signed=True)
    positive = int(size / Fraction(2) ** moved * 128)
    say = "Write the mantissa: `0.`, then the bits from that first 1 on, then 0s to make 8 bits."
    figure = bit_row(pattern, bits, point=after, marked=2 * first_one - 1)
    yield Step(say, _value(positive, 0), _MANTISSA, figure)
    if mantissa < 0:
        yield from stage("Now make the mantissa negative.", negate(positive, point=7))
    if moved != exponent:
        say = "It starts `1.1`, but its first two bits must differ. So shift it left by 1."
        yield Step(say, _stored(mantissa, 0)[0], _MANTISSA, _mantissa_row(-positive, 0xC0))
        say = f"That doubled it, so take 1 from the exponent: `{decimal(moved)} − 1`."
        yield amount(say, exponent, _mantissa_row(mantissa), signed=True)
    yield from _write_both(mantissa, exponent)


def _normalise(mantissa: int, exponent: int, places: int) -> Iterator[Step]:
    loose, was = mantissa >> places, exponent + places
    say = "A mantissa is normalised when its first two bits differ. "
    say += "How many bits must this one lose from the left, for that to be so?"
    yield amount(say, places, _mantissa_row(loose, -1 << 6 - places), label="Places to shift")
    say = f"Shift the mantissa left by {places}, with 0s filling the gap. "
    say += "Keep the point after its first bit."
    figure = _mantissa_row(loose, 0xFF >> places)
    yield Step(say, _stored(mantissa, 0)[0], _MANTISSA, figure, label="The new mantissa")
    yield replace(_read_exponent(was), label="The old exponent")
    say = "Each place doubled the mantissa, so the exponent must come down: "
    yield amount(
        f"{say}`{decimal(was)} − {places}`.", exponent, label="The new exponent", signed=True
    )
    yield from _write_both(mantissa, exponent)


def _reading(mantissa: int, exponent: int) -> Problem:
    value, fraction, pattern = _value(mantissa, exponent), _value(mantissa, 0), mantissa & 0xFF
    minus_one = "The mantissa’s first bit is worth −1."
    return Problem(
        f"Write this floating-point number in decimal. Both parts are {_FORMAT}.",
        _FLOAT.show(_stored(mantissa, exponent)),
        value,
        Quantity(largest=255),
        _figure(mantissa, exponent),
        aid=_weighed(mantissa, exponent),
        steps=partial(_read_float, mantissa, exponent),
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
    return Problem(
        "Write this in normalised floating point: an 8-bit mantissa and a 4-bit exponent, "
        f"{_FORMAT}.",
        shown,
        _stored(mantissa, exponent),
        _FLOAT,
        numeral(shown, "decimal"),
        steps=partial(_write_float, mantissa, exponent),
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
        aid=_weighed(loose, was),
        steps=partial(_normalise, mantissa, exponent, places),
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
