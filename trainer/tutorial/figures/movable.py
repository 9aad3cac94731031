"""Figures to move. These read an author's settings, and `static/movable` draws them."""

import re
from collections.abc import Callable
from functools import partial

from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.figures.values import one_of, some_of, whole_number, yes_or_no
from trainer.tutorial.markup import draw

_OPERATORS = ("+", "AND", "OR", "XOR")
#: Two zeros fit in front of a mantissa on the narrowest phone.
_LOWEST_EXPONENT = -2
_WIDTHS = (4, 8, 16, 32, 64)
_COLOUR_DEPTHS = (1, 2, 3, 4, 8)
_SAMPLE_RATES = (4, 8, 12, 16, 24, 32, 48)
_BIT_DEPTHS = (1, 2, 3, 4, 5)


def movable(name: str, **settings: object) -> Figure:
    return Figure(draw("movable", name=name, settings=settings))


def places(block: Block) -> Figure:
    """Bits to tap, under their place values."""
    start, width, after = block.get("bits", _bits)
    row = {
        "start": start,
        "width": width,
        "after": after,
        "signed": block.get("signed", yes_or_no, False),
        "weights": block.get("weights", one_of("decimal", "hex", "numbers"), "decimal"),
    }

    def second_row(operators: str, text: str) -> dict[str, object]:
        other, *shape = _bits(text)
        if after or row["signed"] or shape != [width, 0]:
            raise ValueError("Give two rows of the same length, with no point and no sign.")
        return {"operators": some_of(*_OPERATORS)(operators), "other": other}

    def exponents(lowest: int) -> Callable[[str], dict[str, object]]:
        def read(text: str) -> dict[str, object]:
            if after != width - 1:
                raise ValueError("A mantissa has its point after the first bit: “bits: 0.101”.")
            exponent = whole_number(lowest, after, text)
            return {"exponent": exponent, "lowest": lowest, "signed": True}

        return read

    def shifts(text: str) -> dict[str, object]:
        return {"shifts": some_of("logical", "arithmetic")(text)}

    uses = [("combine", settings) for settings in block.each("with", second_row)]
    for name, read in ("shift", shifts), ("exponent", exponents(_LOWEST_EXPONENT)):
        if settings := block.get(name, read, None):
            uses.append((name, settings))
    if settings := block.get("normalise", exponents(-8), None):
        uses.append(("normalise", settings))
    if block.get("character", yes_or_no, False):
        uses.append(("character", {}))
    if len(uses) > 1:
        raise ValueError("Give at most one of: with, shift, exponent, normalise, character.")
    use, settings = uses[0] if uses else ("read", {})
    if row["weights"] == "hex" and (use != "read" or after or row["signed"] or width % 4):
        raise ValueError("“weights: hex” is for four or eight bits, with no other line.")
    return movable("places", use=use, **row | settings)


def _bits(text: str) -> tuple[int, int, int]:
    """The pattern, how many bits it has, and how many of those come after the point."""
    found = re.fullmatch(r"([01]+)(?:\.([01]+))?", text.replace(" ", ""))
    digits = "".join(found.groups("")) if found else ""
    if not (found and 2 <= len(digits) <= 8):
        raise ValueError("Write two to eight bits, like 0101 1010 or 10.11.")
    return int(digits, 2), len(digits), len(found[2] or "")


def wheel(block: Block) -> Figure:
    """Every pattern of a few bits, in a circle."""
    widths = block.get("bits", _wheel_widths, [4])
    largest = 2 ** widths[0] - 1

    def jumps(text: str) -> list[int]:
        return [whole_number(-largest, largest, word) for word in text.split()]

    return movable(
        "wheel",
        widths=widths,
        readings=block.get("reading", some_of("unsigned", "signed"), ["unsigned"]),
        start=block.get("start", partial(whole_number, 0, largest), 0),
        jumps=block.get("jumps", jumps, [-1, 1]),
    )


def _wheel_widths(text: str) -> list[int]:
    found = re.fullmatch("([1-4])(?: ?[-–] ?([1-4]))?", text)
    widths = list(range(int(found[1]), int(found[2] or found[1]) + 1)) if found else []
    if not widths:
        raise ValueError("A wheel has 1 to 4 bits. Write one number, or a range like 1-4.")
    return widths


def pixels(block: Block) -> Figure:
    """A picture, with its resolution and colour depth to change."""
    return movable(
        "pixels",
        widths=_slider(block, "width", _WIDTHS, 8),
        depths=_slider(block, "depth", _COLOUR_DEPTHS, 2),
    )


def wave(block: Block) -> Figure:
    """A second of sound, with its sample rate and bit depth to change."""
    return movable(
        "wave",
        rates=_slider(block, "rate", _SAMPLE_RATES, 12),
        depths=_slider(block, "depth", _BIT_DEPTHS, 2),
    )


def _slider(block: Block, name: str, stops: tuple[int, ...], usual: int) -> dict[str, object]:
    start = block.get(name, one_of(*map(str, stops)), str(usual))
    return {"stops": stops, "start": int(start)}
