"""Picking bits out: masks, and the packed fields of real formats."""

import operator
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from trainer.practice.answers import (
    DECIMAL,
    Choice,
    Notation,
    Quantity,
    Several,
    hexadecimal,
    nibbles,
)
from trainer.practice.causes import cause, missed_bits, reverse
from trainer.practice.figures import bit_row, near_miss, numeral, place_values, stack, sum_of_bits
from trainer.practice.kind import Draw, Explanation, Kind, Question
from trainer.practice.kinds.problems import PROGRAMMING, Problem, ProblemKind, steps
from trainer.practice.room import Role, Room, Row, place_heads

_OPERATIONS = {
    "AND": (operator.and_, "in both"),
    "OR": (operator.or_, "in either"),
    "XOR": (operator.xor, "in one but not the other"),
}
_MASKS = {
    8: (0x0F, 0xF0, 0x7F, 0x80, 0x01, 0x20, 0x3C, 0xC0, 0x55, 0xAA, 0xFE, 0x07),
    32: (
        *(0x000000FF, 0x0000FF00, 0x00FFFFFF, 0xFFFF0000, 0x7FFFFFFF, 0x80000001),
        *(0xFFFFF000, 0xFFFFFFC0, 0x7F800000, 0x0F0F0F0F, 0x000003FF, 0x20202020),
    ),
}


def _numbered(number: int, bits: int, marked: int = 0) -> Markup:
    return bit_row(number, bits, marked=marked, weights=range(bits)[::-1])


def _room_for_bits(number: int, bits: int, *lines: tuple[str, object]) -> Room:
    """To write a number out under its bit numbers."""
    heads = tuple(map(str, reversed(range(bits))))
    return Room(heads, (Row("", number, Role.WORK),), steps(*lines).lines)


class Mask(Kind):
    """An item is `AND:D6:0F`, or `bit:D6:05` for bit number 5."""

    name = "mask"
    title = "Masks"
    summary = "AND, OR, XOR, and is this bit set?"
    group = PROGRAMMING
    lesson = "fields"
    parts = ("bit", *_OPERATIONS)
    widths = (8, 32)

    # Addresses and printed keys from when a byte was its only size must stay as they were.
    def width_for(self, bits: int | None) -> int:
        return 32 if bits == 32 else 8

    def title_for(self, bits: int) -> str:
        return self.title if bits == 8 else f"{self.title}, {bits} bits"

    def effort(self, bits: int) -> float:
        return 4 if bits == 8 else 10

    def make(self, draw: Draw, bits: int) -> str:
        part = draw.part()
        other = draw.evenly(range(bits) if part == "bit" else _MASKS[bits])
        return f"{part}:{draw.rng.randint(1, 2**bits - 2):0{bits // 4}X}:{other:02X}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        (part, number, other), notation = self._read(item), hexadecimal(bits)
        shown = f"0x{notation.write(number)}"
        if part == "bit":
            task = f"Is bit {other} set? 1 is yes, 0 is no. Bit 0 is the lowest."
            figure = numeral(shown, "hex") + (_numbered(number, bits) if aided else Markup())
            room = _room_for_bits(number, bits)
            answer = number >> other & 1
            return Question(task, shown, answer, Notation(2, one_key=True), figure, room=room)
        shown += f" {part} 0x{notation.write(other)}"
        answer = _OPERATIONS[part][0](number, other)
        figure = numeral(shown, "hex")
        if bits == 8:
            figure += self._columns(item, bits) if aided else Markup()
            rows = (f"{number:02X}", number), (f"{other:02X}", other), (part, answer)
            room = Room(place_heads(4) * 2, tuple(Row(label, n, Role.WORK) for label, n in rows))
        else:
            by_byte = zip(number.to_bytes(4), other.to_bytes(4), answer.to_bytes(4), strict=True)
            room = steps(*((f"{a:02X} {part} {b:02X}", f"{c:02X}") for a, b, c in by_byte))
        return Question("Work this out in hex.", shown, answer, notation, figure, room=room)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        (part, number, other), question = self._read(item), self.ask(item, bits, False)
        working = f"It is `{question.expected}`. "
        if part == "bit":
            working += f"`{question.shown}` is `{nibbles(number, bits)}`. "
            working += f"Count from 0 at the right to find bit {other}."
            # With only one wrong answer to give, it is no evidence of any slip.
            return Explanation(working, None, _numbered(number, bits, 1 << other))
        working += f"{part} gives the bits that are set {_OPERATIONS[part][1]}."
        slips = [
            (work(number, other), f"That is {name}, not {part}.")
            for name, (work, _) in _OPERATIONS.items()
        ]
        figure = self._columns(item, bits, marked=near_miss(question.answer, given))
        return Explanation(working, cause(question.answer, given, slips), figure)

    def _columns(self, item: str, bits: int, marked: int | None = None) -> Markup:
        """With the result, if there are bits of it to mark. A phone has room for 16 across."""
        (part, number, other), size = self._read(item), min(bits, 16)
        result, stacks = _OPERATIONS[part][0](number, other), Markup()
        for low in reversed(range(0, bits, size)):
            rows = bit_row(number >> low, size), bit_row(other >> low, size, sign=part)
            total = None if marked is None else bit_row(result >> low, size, marked=marked >> low)
            stacks += stack(rows, total)
        return stacks if bits == size else Markup('<div class="halves">{}</div>').format(stacks)

    @staticmethod
    def _read(item: str) -> tuple[str, int, int]:
        part, number, other = item.split(":")
        return part, int(number, 16), int(other, 16)


class _Field(NamedTuple):
    name: str
    low: int
    bits: int
    values: range


#: From bit 0 up.
_TCP_FLAGS = ("FIN", "SYN", "RST", "PSH", "ACK", "URG", "ECE", "CWR")
#: Words of 16 bits.
_PACKED = {
    "an RGB565 pixel": (
        _Field("red level", 11, 5, range(1, 32)),
        _Field("green level", 5, 6, range(1, 64)),
        _Field("blue level", 0, 5, range(1, 32)),
    ),
    "the date of a file in a ZIP": (
        _Field("year, counted from 1980,", 9, 7, range(10, 50)),
        _Field("month", 5, 4, range(1, 13)),
        _Field("day", 0, 5, range(1, 29)),
    ),
}


class Fields(ProblemKind):
    """Its first number says which way round the question goes, or which format it is about."""

    name = "fields"
    title = "Packed fields"
    summary = "Flags, an IPv4 header, subnet masks and pixels."
    group = PROGRAMMING
    lesson = "fields"
    parts = ("flags", "IPv4 header", "subnet mask", "network address", "bit field")
    takes = 12

    def numbers(self, part: str, draw: Draw) -> Sequence[int]:
        rng, way = draw.rng, draw.evenly((0, 1))
        if part == "flags":
            return way, sum(1 << bit for bit in rng.sample(range(8), 2 + way * rng.randrange(2)))
        if part == "IPv4 header":
            # There are only eleven first bytes to write, so most questions read a whole word.
            writing = draw.evenly(range(4)) == 0
            return writing, draw.evenly(range(5, 16)), 0 if writing else rng.randint(60, 1500)
        if part == "subnet mask":
            return way, rng.choice([prefix for prefix in range(1, 31) if prefix % 8])
        if part == "network address":
            return rng.randrange(256), rng.randint(65, 254), rng.randint(26, 30)
        fields = list(_PACKED.values())[way]
        return way, rng.randrange(3), sum(rng.choice(f.values) << f.low for f in fields)

    def problem(self, part: str, numbers: Sequence[int]) -> Problem:
        if part == "flags":
            return _flags(*numbers)
        if part == "IPv4 header":
            return _header(*numbers)
        if part == "subnet mask":
            return _subnet_mask(*numbers)
        return _network(*numbers) if part == "network address" else _bit_field(*numbers)


def _flag_names(byte: int) -> tuple[str, ...]:
    return tuple(_TCP_FLAGS[bit] for bit in reversed(range(8)) if byte >> bit & 1)


def _flags(writing: int, byte: int) -> Problem:
    layout = f"From bit 7 down to bit 0, TCP’s flags are {' '.join(reversed(_TCP_FLAGS))}."
    names, shown = _flag_names(byte), f"0x{byte:02X}"
    row = bit_row(byte, 8, weights=_TCP_FLAGS[::-1], marked=byte)
    room = Room(_TCP_FLAGS[::-1], (Row("", byte, Role.WORK),))
    bits = ", ".join(f"{name} is bit {_TCP_FLAGS.index(name)}" for name in names)
    working = f"`{shown}` is `{nibbles(byte, 8)}`: {bits}."
    slips = [
        (reverse(byte, 8), "The bits were counted from the wrong end. Bit 0 is on the right."),
        *((moved, "Every flag is one place out.") for moved in (byte << 1, byte >> 1)),
    ]
    if writing:
        return Problem(
            f"{layout} Write the byte with only these set, in hex.",
            " ".join(names),
            byte,
            hexadecimal(8),
            numeral(" ".join(names), "flags"),
            room=room,
            working=working,
            worked=row,
            slips=[*missed_bits(byte, 8), *slips],
        )
    return Problem(
        f"{layout} Which two are set in this byte? Give the higher bit’s first.",
        shown,
        names,
        Several(dict.fromkeys(("Higher", "Lower"), Choice(_TCP_FLAGS[::-1]))),
        numeral(shown, "hex"),
        room=room,
        working=working,
        worked=row,
        slips=[
            (names[::-1], "The right flags, in the other order."),
            *((_flag_names(result), words) for result, words in slips),
        ],
    )


def _header(writing: int, words: int, total: int) -> Problem:
    layout = (
        "In an IPv4 header’s first byte, the high 4 bits are the version, and the low 4 are the "
        "header’s length in words of 4 bytes."
    )
    byte, length = 0x40 | words, 4 * words
    working = f"In `{byte:02X}`, the version is 4 and the length is `{words} × 4 = {length}` bytes."
    worked, swapped = bit_row(byte, 8, marked=0xF), "The two halves of the byte are swapped."
    if writing:
        shown = f"version 4, {length} bytes"
        return Problem(
            f"{layout} Write that byte in hex, for this header.",
            shown,
            byte,
            hexadecimal(8),
            numeral(shown, ""),
            room=steps(("The length in words", words), ("As a hex digit", f"{words:X}")),
            working=working,
            worked=worked,
            slips=[
                (words << 4 | 4, swapped),
                (int(f"4{words}", 16), "The length is in decimal. It takes one hex digit."),
            ],
        )
    shown = bytes([byte, 0, *total.to_bytes(2)]).hex(" ").upper()
    return Problem(
        f"{layout} Give both for the header that starts like this, with the length in bytes.",
        f"hex {shown}",
        (4, length),
        Several({"Version": DECIMAL, "Length": Quantity("bytes", whole=True)}),
        numeral(shown, "hex"),
        room=_room_for_bits(byte, 8, ("The length in words", words)),
        working=working,
        worked=worked,
        slips=[
            ((4, words), "That is the length in words. Each is 4 bytes."),
            ((words, 16), swapped),
            ((4, 32 * words), "That is the length in bits."),
        ],
    )


def _subnet_mask(writing: int, prefix: int) -> Problem:
    full, ones = divmod(prefix, 8)
    byte = 0xFF00 >> ones & 0xFF
    dotted = ".".join(["255"] * full + ["?" if writing else str(byte)] + ["0"] * (3 - full))
    meaning = "The subnet mask /n is n 1s, then 0s, to make 32 bits."
    working = (
        f"`{full} × 8 + {ones} = {prefix}`, and `{nibbles(byte, 8)}` is `{sum_of_bits(byte)}`."
    )
    worked = bit_row(byte, 8, weights=place_values(8), marked=byte)
    room = Room(place_heads(8), (Row("", byte, Role.WORK),), steps(("1s in that byte", ones)).lines)
    if writing:
        task, shown = "What is the missing byte, in decimal?", f"/{prefix} is {dotted}"
        answer, slips = (
            byte,
            [
                (ones, "That is how many 1s it has. Add their place values."),
                (reverse(byte, 8), "The 1s are at the wrong end. They start from the left."),
                (byte >> 1 | 128, "That has one 1 too many."),
                (byte << 1 & 0xFF, "That has one 1 too few."),
            ],
        )
    else:
        task, shown = "What is n for this mask?", dotted
        answer, slips = (
            prefix,
            [
                (32 - prefix, "That is how many 0s there are."),
                (ones, "That is one byte’s 1s. Each 255 has eight more."),
                (8 * full, f"The 1s in {byte} were left out."),
            ],
        )
    return Problem(
        f"{meaning} {task}",
        shown,
        answer,
        DECIMAL,
        numeral(dotted, f"/{prefix}" if writing else "decimal"),
        room=room,
        working=working,
        worked=worked,
        slips=slips,
    )


def _network(third: int, host: int, prefix: int) -> Problem:
    mask, shown = 0xFF00 >> prefix - 24 & 0xFF, f"192.168.{third}.{host}/{prefix}"
    rows = (str(host), host), ("mask", mask), ("AND", host & mask)
    return Problem(
        "A network’s address is a host’s address AND its mask, and /n is a mask of n 1s, then 0s. "
        "What is the last byte of this host’s network address, in decimal?",
        shown,
        host & mask,
        DECIMAL,
        numeral(shown, "IPv4"),
        room=Room(place_heads(8), tuple(Row(label, n, Role.WORK) for label, n in rows)),
        working=f"Three bytes take 24 of the 1s, which leaves {prefix - 24} for the last. "
        f"Keep that many bits of {host}: `{sum_of_bits(host & mask)}`.",
        worked=stack([bit_row(host, 8), bit_row(mask, 8, sign="AND")], bit_row(host & mask, 8)),
        slips=[
            (mask, "That is the mask’s last byte. Now AND it with the host’s."),
            (host & ~mask, "Those are the bits that the mask clears."),
            (host | mask, "That is OR, not AND."),
            (host | mask ^ 0xFF, "That is the broadcast address, with 1s where the 0s should be."),
        ],
    )


def _bit_field(which: int, index: int, word: int) -> Problem:
    what, fields = list(_PACKED.items())[which]
    name, low, bits, _ = fields[index]
    ones, shown = (1 << bits) - 1, f"0x{word:04X}"
    value = word >> low & ones
    return Problem(
        f"In {what}, the {name} is bits {low + bits - 1} to {low}. Bit 0 is the lowest. "
        "What is that field here, in decimal?",
        shown,
        value,
        DECIMAL,
        numeral(shown, "hex"),
        room=_room_for_bits(word, 16, ("The field, in binary", f"{value:0{bits}b}")),
        aid=_numbered(word, 16),
        working=f"AND with `0x{ones << low:04X}`"
        + f" and shift right by {low}" * bool(low)
        + f", to leave `{value:0{bits}b}`: `{sum_of_bits(value)}`.",
        worked=_numbered(word, 16, ones << low),
        slips=[
            (value << low, "The right bits, but they were not shifted down."),
            (word >> low, "The bits above the field were not masked off."),
            (word << 1 >> low & ones, "The bits were numbered from 1. The lowest is bit 0."),
            (word >> 16 - low - bits & ones, "The bits were numbered from the left."),
        ],
    )
