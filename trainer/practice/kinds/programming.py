"""What programmers read at work: masks, and lines of a hex dump."""

import operator
from dataclasses import dataclass
from string import ascii_letters, digits

from markupsafe import Markup

from trainer.practice.answers import Notation, hexadecimal, nibbles
from trainer.practice.figures import bit_row, near_miss, numeral, stack
from trainer.practice.kind import Draw, Explanation, Kind, Question

GROUP = "Programming"
_OPERATIONS = {
    "AND": (operator.and_, "in both"),
    "OR": (operator.or_, "in either"),
    "XOR": (operator.xor, "in one but not the other"),
}
# Without those that are easily taken for each other, or for the bars.
_CHARACTERS = bytes(c for c in (ascii_letters + digits).encode() if c not in b"0O1Il")
_MASKS = (0x0F, 0xF0, 0x7F, 0x80, 0x01, 0x20, 0x3C, 0xC0, 0x55, 0xAA, 0xFE, 0x07)


class Mask(Kind):
    """An item is `AND:D6:0F`, or `bit:D6:05` for bit number 5."""

    name = "mask"
    title = "Masks"
    summary = "AND, OR, XOR, and is this bit set?"
    group = GROUP
    lesson = "wild"
    parts = ("bit", *_OPERATIONS)

    def make(self, draw: Draw, bits: int) -> str:
        part = draw.part()
        other = draw.evenly(range(8) if part == "bit" else _MASKS)
        return f"{part}:{draw.rng.randint(1, 254):02X}:{other:02X}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        part, byte, other = self._read(item)
        if part == "bit":
            task = f"Is bit {other} set? 1 is yes, 0 is no. Bit 0 is the lowest."
            shown, answer, notation = f"0x{byte:02X}", byte >> other & 1, Notation(2, one_key=True)
            rows = [bit_row(byte, 8, weights=range(7, -1, -1))]
        else:
            task, shown = "Work this out in hex.", f"0x{byte:02X} {part} 0x{other:02X}"
            answer, notation = _OPERATIONS[part][0](byte, other), hexadecimal(8)
            rows = [bit_row(byte, 8), bit_row(other, 8, sign=part)]
        figure = numeral(shown, "hex") + (stack(rows) if aided else Markup())
        return Question(task, shown, answer, notation, figure)

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        part, byte, other = self._read(item)
        answer = self.ask(item, bits, False).answer
        if part == "bit":
            working = f"It is `{answer}`. `0x{byte:02X}` is `{nibbles(byte, 8)}`. "
            working += f"Count from 0 at the right to find bit {other}."
            figure = bit_row(byte, 8, marked=1 << other, weights=range(7, -1, -1))
            return Explanation(working, None, figure)
        working = (
            f"It is `{answer:02X}`. {part} gives the bits that are set {_OPERATIONS[part][1]}."
        )
        causes = {
            work(byte, other): f"That is {name}, not {part}."
            for name, (work, _) in _OPERATIONS.items()
        }
        rows = [bit_row(byte, 8), bit_row(other, 8, sign=part)]
        return Explanation(
            working,
            causes.get(given),
            stack(rows, bit_row(answer, 8, marked=near_miss(answer, given))),
        )

    @staticmethod
    def _read(item: str) -> tuple[str, int, int]:
        part, byte, other = item.split(":")
        return part, int(byte, 16), int(other, 16)


@dataclass(frozen=True)
class _Line:
    part: str
    start: int
    data: bytes
    index: int

    @classmethod
    def read(cls, item: str) -> "_Line":
        part, start, data, index = item.split(":")
        return cls(part, int(start, 16), bytes.fromhex(data), int(index))

    @property
    def offset(self) -> str:
        return f"0x{self.start + self.index:04X}"

    @property
    def asked(self) -> bytes:
        return self.data[self.index : self.index + (2 if "endian" in self.part else 1)]

    @property
    def text(self) -> str:
        return "".join(chr(byte) if 0x20 <= byte < 0x7F else "." for byte in self.data)

    def figure(self, *, ruler: bool, marked: bool = False) -> Markup:
        lit = range(self.index, self.index + len(self.asked) * marked)
        cells = (
            Markup('<span class="{}">{}{:02X}</span>').format(
                "marked" * (n in lit), Markup("<small>+{}</small>").format(n) if ruler else "", byte
            )
            for n, byte in enumerate(self.data)
        )
        line = Markup('<div class="dump"><b>{:04X}:</b>{}<b>|{}|</b></div>')
        return line.format(self.start, Markup().join(cells), self.text)


class Dump(Kind):
    """An item is `offset:01A0:48690A00FF216B07:3`: where the line starts, its bytes, which one."""

    name = "dump"
    title = "Hex dumps"
    summary = "Offsets, ASCII and byte order."
    group = GROUP
    lesson = "wild"
    parts = ("offset", "ASCII", "big-endian", "little-endian")

    def make(self, draw: Draw, bits: int) -> str:
        part, rng = draw.part(), draw.rng
        text = rng.sample(_CHARACTERS, 5)
        data = rng.sample(text + rng.sample([*range(0x20), *range(0x80, 0x100)], 3), 8)
        index = (
            data.index(text[0])
            if part == "ASCII"
            else draw.evenly(range(8 if part == "offset" else 7))
        )
        return f"{part}:{rng.randrange(0, 0x400, 8):04X}:{bytes(data).hex().upper()}:{index}"

    def ask(self, item: str, bits: int, aided: bool) -> Question:
        line = _Line.read(item)
        if line.part == "offset":
            task = f"Which byte is at offset {line.offset}?"
        elif line.part == "ASCII":
            task = f"Which byte is the character “{line.text[line.index]}”?"
        else:
            task = f"Read the {line.part} 16-bit number at {line.offset}, in hex."
        answer = int.from_bytes(line.asked, "little" if "little" in line.part else "big")
        shown = f"{line.start:04X}: {line.data.hex(' ').upper()} |{line.text}|"
        return Question(
            task, shown, answer, hexadecimal(8 * len(line.asked)), line.figure(ruler=aided)
        )

    def explain(self, item: str, bits: int, given: int) -> Explanation:
        line, question = _Line.read(item), self.ask(item, bits, False)
        working = f"It is `{question.notation.write(question.answer)}`. "
        if line.part == "ASCII":
            working += "The text between the bars has a character for each byte, in order."
        else:
            working += f"The line starts at `0x{line.start:04X}`, and this is `+{line.index}`."
        if "endian" in line.part:
            first = "low" if "little" in line.part else "high"
            working += f" In {line.part} the {first} byte comes first."
        cause = None
        if given in (int.from_bytes(line.asked, "big"), int.from_bytes(line.asked, "little")):
            cause = "The right bytes, in the other order."
        elif line.part == "offset" and line.index and given == line.data[line.index - 1]:
            cause = "That is one byte early. Counting starts at 0."
        return Explanation(working, cause, line.figure(ruler=True, marked=True))


KINDS = [Mask(), Dump()]
