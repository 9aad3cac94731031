"""How much bits can hold, the units that they come in, and the sizes of files."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import NamedTuple

from trainer.practice.answers import Quantity
from trainer.practice.causes import Slip
from trainer.practice.figures import decimal, facts, numeral
from trainer.practice.kind import Draw
from trainer.practice.kinds.problems import DATA, Problem, ProblemKind, steps

_THINGS = ("values", "colours", "characters", "addresses", "sound levels")
_HOLDERS = ("number", "counter", "register", "integer", "sensor reading")
_FROM_ZERO = "Counting starts at 0, which takes one of the patterns."


class Range(ProblemKind):
    """Its numbers are a size, which of the ways of asking, and which noun."""

    name = "range"
    title = "What n bits hold"
    summary = "How many values, the largest, and the fewest bits."
    group = DATA
    lesson = "ranges"
    parts = ("how many values", "largest unsigned", "fewest bits", "two’s complement")
    takes = 6

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        rng, noun = draw.rng, draw.rng.randrange(len(_THINGS))
        if part == "fewest bits":
            edge = 1 << draw.evenly(range(3, 13))
            size = rng.choice([edge, edge + 1, *rng.sample(range(edge // 2 + 1, edge), 3)])
        else:
            size = draw.evenly(range(3, 17))
        two_ways = part in ("fewest bits", "two’s complement")
        return size, draw.evenly((0, 1)) if two_ways else 0, noun

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        size, way, noun = numbers
        if part == "fewest bits":
            return _fewest_bits(size, _THINGS[noun] if way else None)
        count, half, holder = 1 << size, 1 << size - 1, _HOLDERS[noun]
        working = f"Each bit doubles the patterns, so {size} bits have {decimal(count)}."
        lines = [("Patterns", decimal(count))]
        if part == "how many values":
            task, answer = (
                f"How many different {_THINGS[noun]} can this many bits stand for?",
                count,
            )
            slips = [
                (count - 1, "That is the largest number. Zero is a pattern too."),
                *((n, "That is one doubling out.") for n in (half, 2 * count)),
                (2 * size, f"That is 2 × {size}. Double once for each bit."),
                (size**2, f"That is {size} × {size}. Double once for each bit."),
            ]
        elif part == "largest unsigned":
            task, answer = (
                f"What is the largest value of an unsigned {holder} of this size?",
                count - 1,
            )
            working += " They stand for 0 and up, so the largest is one less."
            slips = [
                (count, f"That is how many values there are. {_FROM_ZERO}"),
                (half, "That is the top bit alone. Switch on all the others too."),
                (half - 1, "That is the largest with a sign. Here every bit counts."),
            ]
        else:
            end, answer = ("smallest", -half) if way else ("largest", half - 1)
            task = f"What is the {end} value of a two’s complement {holder} of this size?"
            working += f" Half are negative: {decimal(-half)} to {decimal(half - 1)}."
            lines.append(("Half of them", decimal(half)))
            unsigned = f"That is the {end} without a sign."
            slips = (
                [
                    (half, "The minus is missing."),
                    (1 - half, "That is sign and magnitude. Two’s complement goes one lower."),
                    (0, unsigned),
                    (-count, "Only half of the patterns are negative."),
                ]
                if way
                else [(half, f"That is one too many. {_FROM_ZERO}"), (count - 1, unsigned)]
            )
        shown = f"{size} bits"
        return Problem(
            f"{task} Answer in decimal.",
            shown,
            answer,
            Quantity(whole=True),
            numeral(shown, ""),
            room=steps(*lines),
            working=working,
            slips=slips,
        )


def _fewest_bits(size: int, things: str | None) -> Problem:
    """For so many things, or else for the number itself."""
    patterns = size if things else size + 1
    bits = (patterns - 1).bit_length()
    task = "give each of these a pattern of its own" if things else "hold this number, unsigned"
    shown = f"{decimal(size)} {things or ''}".strip()
    too_few = f"{bits - 1} bits have only {decimal(1 << bits - 1)} patterns."
    return Problem(
        f"What are the fewest bits that can {task}?",
        shown,
        bits,
        Quantity("bits", whole=True),
        numeral(shown, ""),
        room=steps(("Patterns needed", decimal(patterns)), ("Double up to", decimal(1 << bits))),
        working=f"With 0, that is {decimal(patterns)} values. " * (not things)
        + f"{too_few} {bits} bits have {decimal(1 << bits)}, which is enough.",
        slips=[
            (bits - 1, "That is one bit too few. Round up."),
            (bits + 1, "That is enough, but so is one bit fewer."),
            (1 << bits, "That is how many patterns. How many bits give that many?"),
        ],
    )


class _Unit(NamedTuple):
    name: str
    bits: int
    #: How many of the unit before make one, from kB and KiB up.
    step: int = 0

    @property
    def convention(self) -> str:
        if not self.step:
            return ""
        first = "kB" if self.step == 1000 else "KiB"
        onward = f", and each larger unit is {self.step:,} of the one before" * (self.name != first)
        return f" 1 {first} is {self.step:,} bytes{onward}."

    def answer(self, amount: Fraction) -> Quantity:
        """A small unit is always whole, and `2,048` must not be taken for a fraction."""
        return Quantity(self.name, amount.denominator == 1 and (amount > 999 or not self.step))


_UNITS = (
    _Unit("bits", 1),
    _Unit("nibbles", 4),
    _Unit("bytes", 8),
    *(_Unit(f"{letter}B", 8 * 1000**n, 1000) for n, letter in enumerate("kMGT", 1)),
    *(_Unit(f"{letter}iB", 8 * 1024**n, 1024) for n, letter in enumerate("KMGT", 1)),
)
_BITS, _BYTES = _UNITS[0], _UNITS[2]
_INDEX = {unit.name: index for index, unit in enumerate(_UNITS)}
_NO_EIGHT = "Bits and bytes were mixed up. A byte is 8 bits."


def _route(source: _Unit, target: _Unit) -> list[_Unit]:
    """Each unit on the way from one to the other."""
    low, high = sorted((source, target), key=lambda unit: unit.bits)
    family = [u for u in _UNITS if u == _BYTES or (u.step and u.step == high.step)]
    route = list(dict.fromkeys([low, *(u for u in family if low.bits < u.bits < high.bits), high]))
    return route if source == low else route[::-1]


def _converting(bits: Fraction, source: _Unit, target: _Unit) -> tuple[str, list[tuple[str, str]]]:
    """The working, as a sum and as lines."""
    route = _route(source, target)
    moves = [
        f"× {a.bits // b.bits:,}" if a.bits > b.bits else f"÷ {b.bits // a.bits:,}"
        for a, b in pairwise(route)
    ]
    total = f"`{decimal(bits / source.bits)} {' '.join(moves)} = {decimal(bits / target.bits)}`"
    return total, [(f"In {unit.name}", decimal(bits / unit.bits)) for unit in route[1:]]


def _unit_slips(answer: Fraction, source: _Unit, target: _Unit) -> Iterator[Slip]:
    up, route = source.bits < target.bits, _route(source, target)
    if _BITS in route and _BYTES in route:
        yield answer * 8 if up else answer / 8, _NO_EIGHT
    if step := source.step or target.step:
        other, count = 2024 - step, sum(min(a.bits, b.bits) >= 8 for a, b in pairwise(route))
        ratio = Fraction(step, other) ** count
        yield answer * ratio if up else answer / ratio, f"That uses {other:,}, not {step:,}."
        for result in answer * step, answer / step:
            yield result, f"That is one step of {step:,} out."


class Units(ProblemKind):
    """Its numbers are an amount in bits, the unit that it is given in, and the unit wanted."""

    name = "units"
    title = "Units of data"
    summary = "Bits, nibbles, bytes, kB to TB and KiB to TiB."
    group = DATA
    lesson = "units"
    _PAIRS = (
        ("bits, nibbles and bytes", "bits-bytes bits-nibbles nibbles-bytes"),
        ("kB to TB", "bytes-kB kB-MB MB-GB GB-TB bytes-MB kB-GB MB-TB"),
        ("KiB to TiB", "bytes-KiB KiB-MiB MiB-GiB GiB-TiB KiB-GiB"),
        ("bits and larger units", "bits-kB bits-MB bits-KiB"),
    )
    parts = tuple(part for part, _ in _PAIRS)
    takes = 10

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        pair = [_INDEX[name] for name in draw.evenly(dict(self._PAIRS)[part].split()).split("-")]
        larger = _UNITS[pair[1]]
        # Multiples of 1,024 are harder to work by hand, so they are kept small.
        halves = draw.rng.randint(3, 24 if larger.step == 1024 else 80)
        bits = larger.bits * halves // (2 if larger.step else 1)
        return bits, *pair[:: draw.evenly((1, -1))]

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        bits, source, target = Fraction(numbers[0]), _UNITS[numbers[1]], _UNITS[numbers[2]]
        amount, answer = bits / source.bits, bits / target.bits
        total, lines = _converting(bits, source, target)
        larger, up = max(source, target, key=lambda unit: unit.bits), source.bits < target.bits
        rule = "To a larger unit, divide" if up else "To a smaller unit, multiply"
        slips = [
            (amount * amount / answer, f"That goes the wrong way. {rule}."),
            *_unit_slips(answer, source, target),
        ]
        if "nibbles" in (source.name, target.name):
            nibble = "A nibble is 4 bits, which is half a byte."
            slips += [(amount / n if up else amount * n, nibble) for n in (2, 4, 8)]
        return Problem(
            f"How many {target.name} is this?{larger.convention}",
            f"{decimal(amount)} {source.name}",
            answer,
            target.answer(answer),
            numeral(decimal(amount), source.name),
            room=steps(*lines),
            working=f"{rule}: {total}.",
            slips=slips,
        )


class _Factor(NamedTuple):
    """One of the numbers that are multiplied to give a file's size in bits."""

    name: str
    unit: str
    choices: Sequence[int]
    #: It has enough choices to be worked out backwards, and not guessed.
    sought: bool = True


_SIDES = (10, 16, 20, 32, 40, 50, 64, 80, 100, 128, 200, 256, 300, 400, 500, 600, 800, 1000)
_COLOUR_DEPTH = _Factor("colour depth", "bits", (1, 2, 3, 4, 5, 6, 8, 16, 24))
_CHANNELS = _Factor("number of channels", "", (1, 2), sought=False)
_FILES = {
    "text": (
        _Factor("number of characters", "", (*range(40, 1000, 40), *range(1000, 9001, 250))),
        _Factor("size of a character", "bits", (7, 8, 8, 16), sought=False),
    ),
    "picture": (
        _Factor("width", "pixels", _SIDES, sought=False),
        _Factor("height", "pixels", _SIDES),
        _COLOUR_DEPTH,
    ),
    "sound": (
        _Factor("sample rate", "Hz", (1000, 2000, 4000, 8000, 10000, 16000, 20000, 44100, 48000)),
        _Factor("length", "seconds", (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 60)),
        _Factor("bit depth", "bits", (4, 8, 16, 24), sought=False),
        _CHANNELS,
    ),
}
_SIZE = -1


class FileSize(ProblemKind):
    """Its numbers are the size's unit, the factor sought or else `_SIZE`, whether a depth is given
    as a number of colours, and then the factors.
    """

    name = "file-size"
    title = "File sizes"
    summary = "Text, pictures and sound, forwards and backwards."
    group = DATA
    lesson = "file-sizes"
    parts = (*_FILES, *(f"{file}, backwards" for file in _FILES))
    takes = 22

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        rng, factors = draw.rng, _FILES[part.partition(",")[0]]
        values = [rng.choice(factor.choices) for factor in factors]
        sought = _SIZE
        if "backwards" in part:
            sought = rng.choice([n for n, factor in enumerate(factors) if factor.sought])
        units = [_INDEX[name] for name in ("bits", "bytes", "kB", "KiB", "MB")]
        tidy = [unit for unit in units if _is_tidy(prod(values), _UNITS[unit])]
        in_colours = _COLOUR_DEPTH in factors and sought != 2 and values[2] <= 8
        return rng.choice(tidy[-2:]), sought, in_colours and rng.randrange(2), *values

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        file, (index, sought, in_colours, *values) = part.partition(",")[0], numbers
        factors, unit, bits = _FILES[file], _UNITS[index], Fraction(prod(values))
        known = [pair for n, pair in enumerate(zip(factors, values, strict=True)) if n != sought]
        given = [f"{f.name.capitalize()}: {value:,} {f.unit}".strip() for f, value in known]
        product, terms = prod(v for _, v in known), " × ".join(f"{v:,}" for _, v in known)
        working, lines = "", []
        if in_colours:
            given[-1] = f"Colours: {1 << values[-1]}, in the fewest bits"
            working = f"{1 << values[-1]} colours need a depth of {values[-1]}. "
            lines.append(("Colour depth", str(values[-1])))
        plain = f"It has no header or compression.{unit.convention}"
        if sought == _SIZE:
            task = f"How many {unit.name} does this {file} file take? {plain}"
            answer, (total, changes) = bits / unit.bits, _converting(bits, _BITS, unit)
            notation, slips = unit.answer(answer), list(_unit_slips(answer, _BITS, unit))
            working += f"In bits, `{terms} = {decimal(bits)}`." + f" Then {total}." * bool(changes)
            lines += [("In bits", decimal(bits)), *changes]
        else:
            task = f"What is the {factors[sought].name} of this {file} file? {plain}"
            given.insert(0, f"File size: {decimal(bits / unit.bits)} {unit.name}")
            answer, (total, changes) = bits / product, _converting(bits, unit, _BITS)
            notation = Quantity(factors[sought].unit, whole=True)
            slips = list(_unit_slips(answer, unit, _BITS))
            working += f"In bits, {total}. " * bool(changes)
            working += f"Divide by the rest: `{decimal(bits)} ÷ {terms.replace('×', '÷')} = "
            working += f"{decimal(answer)}`."
            lines += [*changes, ("The rest, multiplied", decimal(product))]
        # What is left out makes a size too small, and what is worked back from it too large.
        power = 1 if sought == _SIZE else -1
        for factor, value in known:
            slips.append((answer / Fraction(value) ** power, f"The {factor.name} was left out."))
        if in_colours:
            ratio = Fraction(1 << values[-1], values[-1]) ** power
            slips.append(
                (answer * ratio, "That uses the number of colours, not the bits for each.")
            )
        return Problem(
            task,
            "; ".join(given),
            answer,
            notation,
            facts(*given),
            room=steps(*lines),
            working=working,
            slips=slips,
        )


def _is_tidy(bits: int, unit: _Unit) -> bool:
    """Whether it comes to at least one, with no fraction that is hard to work by hand."""
    return bits >= unit.bits and bits * {0: 1, 1000: 100, 1024: 2}[unit.step] % unit.bits == 0
