"""The types of answer. Each reads what people type, and writes a value in its one usual way."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

LONGEST_ANSWER = 64
DIGITS = "0123456789ABCDEF"

V = TypeVar("V")
# For each base: its name, the digits in words, and the marks that may go before and after.
_BASES = {
    2: ("binary", "0 and 1", "0B|%|B(?=[01])", "B"),
    8: ("octal", "0 to 7", "0O", "O"),
    10: ("decimal", "0 to 9", "", ""),
    16: ("hex", "0 to 9 and A to F", "0X|#|\\$|&H?|\\\\X", "H"),
}
_USUAL_MARKS = {2: "0b{} %{} {}b", 8: "0o{}", 10: "", 16: "0x{} #{} ${} &{} {}h"}
# Keyboards for other scripts have letters that look just the same.
_LOOKALIKES = str.maketrans("АВСЕХΑΒΕ×−–—ー", "ABCEXABEX----")


_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.'’])\d{3}(\1\d{3})*")
# As they are written after a number, and the other words for them.
_UNITS = {
    "bits": "b bit",
    "nibbles": "nibble nybble nybbles",
    "bytes": "b byte",
    "Hz": "hertz",
    "seconds": "s sec secs second",
    "pixels": "px pixel",
    "colours": "colour color colors",
    **{f"{p[0].upper()}B": f"{p}byte {p}bytes" for p in ("kilo", "mega", "giga", "tera")},
    **{f"{p[0].upper()}iB": f"{p}byte {p}bytes" for p in ("kibi", "mebi", "gibi", "tebi")},
}
_SPELLINGS = {unit.upper(): words.upper().split() for unit, words in _UNITS.items()}


class Unclear(ValueError):
    """The text cannot be an answer, so it is not counted. The message says why."""


class Blank(NamedTuple):
    """One thing to type or choose, for a tool that can only compare texts."""

    #: Each is right, and the first is the usual one.
    right: Sequence[str]
    #: What there is to choose from, if it is not typed.
    options: Sequence[str] = ()
    capitals_matter: bool = False
    label: str = ""
    unit: str = ""


class AnswerType(ABC, Generic[V]):
    """Two answers are the same if `read` gives equal values for them."""

    def read(self, typed: str) -> V:
        """Raises Unclear."""
        if len(typed) > LONGEST_ANSWER:
            raise Unclear(f"An answer can have at most {LONGEST_ANSWER} characters.")
        return self._read(typed)

    @abstractmethod
    def _read(self, typed: str) -> V: ...

    @abstractmethod
    def write(self, value: V) -> str:
        """As it is stored and sent. `read` gives the value back."""

    def show(self, value: V) -> str:
        """As it is printed for people."""
        return self.write(value)

    @abstractmethod
    def entry(self) -> dict[str, Any]:
        """How a page takes it: `input` names a class in `drills/static/inputs.js`."""

    def blanks(self, value: V) -> list[Blank]:
        return [Blank(self.spellings(value))]

    def spellings(self, value: V) -> list[str]:
        """The usual ways of writing it, all of which `read` takes as right.

        >>> Notation(16, 2).spellings(0x4D)
        ['4D', '04D', '4 D', '0 4 D', '0 4D', '0x4D', '#4D', '$4D', '&4D', '4Dh']
        """
        right = [self.write(value)]
        meant = self.read(right[0])
        for text in dict.fromkeys([self.show(value), *self._variants(value)]):
            with suppress(Unclear):
                if text != right[0] and self.read(text) == meant:
                    right.append(text)
        return right

    def _variants(self, value: V) -> Iterable[str]:
        """What people might type for it. Any that `read` takes otherwise are left out."""
        return ()


@dataclass(frozen=True)
class Notation(AnswerType[int]):
    """A whole number: its base (2, 8, 10 or 16), and its width with leading zeros.

    With `one_key`, the first digit pressed is the whole answer.

    >>> Notation(16, 2).read("0x4d"), Notation(2, 8).write(77)
    (77, '01001101')
    """

    base: int
    width: int = 1
    signed: bool = False
    one_key: bool = False

    def __post_init__(self) -> None:
        if self.base not in _BASES:
            raise ValueError(f"A base is 2, 8, 10 or 16, not {self.base}.")

    @property
    def name(self) -> str:
        return _BASES[self.base][0]

    def write(self, number: int) -> str:
        code = {2: "b", 8: "o", 10: "d", 16: "X"}[self.base]
        return "-" * (number < 0) + format(abs(number), f"0{self.width}{code}")

    def show(self, number: int) -> str:
        if self.base == 2 and number >= 0:
            return nibbles(number, len(self.write(number)))
        return self.write(number).replace("-", "−")

    def entry(self) -> dict[str, Any]:
        way = "key" if self.one_key else "number"
        return {"input": way, "base": self.base, "signed": self.signed}

    def _variants(self, number: int) -> Iterator[str]:
        full = self.write(abs(number))
        short = full.lstrip("0") or "0"
        # Any number of leading zeros, up to the spare column of a written sum.
        padded = [short.zfill(n) for n in range(len(short), len(full) + 2)]
        if self.base == 10:
            forms = [*padded, *_in_thousands(abs(number))]
        else:
            # Hex comes in bytes and bits in nibbles, and some people space every digit.
            size = 4 if self.base == 2 else 2
            forms = [*padded, short.zfill(size)]
            forms += [_in_groups(digits, n) for n in (1, size, 2 * size) for digits in forms]
            forms += [m.format(d) for m in _USUAL_MARKS[self.base].split() for d in (full, short)]
            if self.base != 8:
                grouped = _in_groups(full, 4)
                first_mark = _USUAL_MARKS[self.base].split()[0]
                forms += [first_mark.format(grouped), grouped.replace(" ", "_")]
                forms += [first_mark.format(d) for d in (forms[-1], short.zfill(size))]
        signs = ("-", "−") if number < 0 else ("", "+")
        return map("".join, product(signs, forms))

    def _read(self, typed: str) -> int:
        name, allowed, prefix, suffix = _BASES[self.base]
        text = _tidy(typed)
        if not text:
            raise Unclear(f"Type a number in {name} first.")
        sign = text[0] if text[0] in "+-" else ""
        if sign and not self.signed:
            raise Unclear("This answer has no sign: leave out the + or −.")
        text = text.removeprefix(sign)
        if self.base == 10 and re.fullmatch(r"[1-9]\d{0,2}([,.'’]\d{3})+", text):
            text = re.sub(r"\D", "", text)
        digits = f"[{DIGITS[: self.base]}]+"
        match = re.fullmatch(f"(?:{prefix})?({digits})|({digits})(?:{suffix})", text)
        if not match:
            raise Unclear(f"That is not a number in {name}, which uses only {allowed}.")
        return int(sign + (match[1] or match[2]), self.base)


@dataclass(frozen=True)
class Quantity(AnswerType[Fraction | int]):
    """A decimal number that may be a fraction, and may be followed by its unit.

    `whole` says that the answer has no fraction, so that `1,024` is over a thousand.

    >>> {Quantity().read(typed) for typed in ("0.75", ".75", "0,75", "3/4", "¾")}
    {Fraction(3, 4)}
    >>> Quantity("kB").read("12 kB"), Quantity().write(Fraction(-11, 8))
    (Fraction(12, 1), '-1.375')
    """

    unit: str = ""
    whole: bool = False

    def write(self, value: Fraction | int) -> str:
        number = Fraction(value)
        places = next((n for n in range(40) if (number * 10**n).denominator == 1), None)
        if not places:
            return str(number)
        digits = f"{int(abs(number) * 10**places):0{places + 1}}"
        return f"{'-' * (number < 0)}{digits[:-places]}.{digits[-places:]}"

    def show(self, value: Fraction | int) -> str:
        number = f"{int(value):,}" if value == int(value) else self.write(value)
        return f"{number} {self.unit}".strip().replace("-", "−")

    def entry(self) -> dict[str, Any]:
        return {"input": "quantity", "unit": self.unit, "whole": self.whole}

    def blanks(self, value: Fraction | int) -> list[Blank]:
        return [Blank(self.spellings(value), unit=self.unit)]

    def _variants(self, value: Fraction | int) -> Iterator[str]:
        size = abs(Fraction(value))
        plain, (ones, rest) = self.write(size), divmod(size, 1)
        if rest:
            forms = [plain, plain.removeprefix("0"), plain.replace(".", ","), f"{plain}0"]
            forms += [str(size), f"{ones} {rest}" if ones else str(rest)]
        else:
            forms = [plain, *_in_thousands(ones), *[f"{plain}.0"] * (not self.whole)]
        words = [self.unit, *map(str.lower, _SPELLINGS.get(self.unit.upper(), ()))]
        units = ["", self.unit, *(f" {word}" for word in words if word)]
        signs = ("-", "−") if value < 0 else ("",)
        return map("".join, product(signs, forms, units))

    def _read(self, typed: str) -> Fraction:
        # The space in `2 3/4` is the only one that means anything.
        apart = re.sub(r"(?<=\d)(\s+(?=\d+\s*[/⁄])|\s*(?=[¼-¾⅐-⅞]))", "&", typed)
        found = re.fullmatch(r"([-+]?)(?:(\d+)&)?([\d.,'’·/⁄]+)([A-Z]*)\.?", _tidy(apart))
        if not found:
            raise Unclear("Type one number, such as 12, 0.75 or 3/4.")
        sign, ones, digits, unit = found.groups()
        if unit and unit not in (self.unit.upper(), *_SPELLINGS.get(self.unit.upper(), ())):
            raise Unclear(f"Give it in {self.unit}." if self.unit else "Type only the number.")
        try:
            number = int(ones or 0) + Fraction(self._plain(digits))
        except Unclear:
            raise
        except (ValueError, ZeroDivisionError):
            raise Unclear("Type one number, such as 12, 0.75 or 3/4.") from None
        return -number if sign == "-" else number

    def _plain(self, digits: str) -> str:
        """With a full stop for the point, and no marks between thousands."""
        if grouped := _THOUSANDS.match(digits):
            mark, rest = grouped[1], digits[grouped.end() :]
            # One mark before three digits could also be the point.
            certain = grouped[2] or rest or mark in "'’" or self.whole
            if certain and re.fullmatch(r"([.,]\d*)?", rest) and mark not in rest:
                digits = grouped[0].replace(mark, "") + rest
            elif self.unit and mark == "," and not rest:
                either = f"{digits.replace(',', '')} or {digits.replace(',', '.')}"
                raise Unclear(f"Is that {either}? Type it without the comma.")
        return digits.translate(str.maketrans(",·⁄", "../"))


@dataclass(frozen=True)
class BinaryFraction(AnswerType[Fraction]):
    """Bits on both sides of a point, which may be left out if every bit is written.

    >>> BinaryFraction(4, 4).read("10.11"), BinaryFraction(4, 4).write(Fraction(11, 4))
    (Fraction(11, 4), '0010.1100')
    """

    before: int
    after: int

    def write(self, value: Fraction) -> str:
        places = max(self.after, value.denominator.bit_length() - 1)
        bits = f"{int(value * 2**places):0{self.before + places}b}"
        return f"{bits[:-places]}.{bits[-places:]}"

    def entry(self) -> dict[str, Any]:
        return {"input": "point", "before": self.before, "after": self.after}

    def _variants(self, value: Fraction) -> list[str]:
        before, after = self.write(value).split(".")
        ones, rest = before.lstrip("0"), after.rstrip("0")
        lefts = [ones.zfill(n) for n in range(len(before) + 1)]
        rights = [rest.ljust(n, "0") for n in range(1, len(after) + 1)]
        forms = product(lefts, (".", ",", " . "), rights)
        spaced = f"{_in_groups(before, 4)}.{_in_groups(after[::-1], 4)[::-1]}"
        every_bit = before + after
        return [*map("".join, forms), spaced, every_bit, _in_groups(every_bit, 4)]

    def _read(self, typed: str) -> Fraction:
        found = re.fullmatch(r"(?:0B|%)?(?=.*[01])([01]*)([.,·]?)([01]*)", _tidy(typed))
        if not found:
            raise Unclear("That is not a binary fraction, which uses only 0, 1 and a point.")
        before, point, after = found.groups()
        if point:
            return Fraction(int(before + after, 2), 2 ** len(after))
        if len(before) != self.before + self.after:
            raise Unclear("Show where the point goes.")
        return Fraction(int(before, 2), 2**self.after)


@dataclass(frozen=True)
class Choice(AnswerType[str]):
    """One of a few texts. Capitals, spaces and the end of a long one may be left out.

    >>> Choice(("Yes", "No")).read(" y")
    'Yes'
    """

    options: Sequence[str]

    def write(self, value: str) -> str:
        return value

    def entry(self) -> dict[str, Any]:
        return {"input": "choice", "options": list(self.options)}

    def blanks(self, value: str) -> list[Blank]:
        return [Blank([self.read(value)], self.options)]

    def _read(self, typed: str) -> str:
        def plain(text: str) -> str:
            return re.sub(r"[,.!]$|,", "", _tidy(text))

        said = plain(typed)
        found = [option for option in self.options if plain(option) == said]
        if said.isalpha() and not found:
            found = [option for option in self.options if plain(option).startswith(said)]
        if len(found) != 1:
            raise Unclear(f"Choose one of these: {'; '.join(self.options)}.")
        return found[0]


@dataclass(frozen=True)
class Text(AnswerType[str]):
    """A character or a few words, in which capitals matter. Quotation marks are dropped.

    >>> Text().read(" “Hi” ")
    'Hi'
    """

    def write(self, value: str) -> str:
        return value

    def entry(self) -> dict[str, Any]:
        return {"input": "text"}

    def blanks(self, value: str) -> list[Blank]:
        return [Blank(self.spellings(value), capitals_matter=True)]

    def _variants(self, value: str) -> list[str]:
        return [f"{first}{value}{last}" for first, last in ('""', "''", "“”", "‘’")]

    def _read(self, typed: str) -> str:
        text = " ".join(unicodedata.normalize("NFKC", typed).split())
        text = re.sub(r"""^["'“‘„«]\s?(.+?)\s?["'”’“»]$""", r"\1", text)
        if not text:
            raise Unclear("Type your answer first.")
        return text


@dataclass(frozen=True)
class Several(AnswerType[Sequence[Any]]):
    """A few answers in order, each under its label. The value is a tuple.

    >>> colour = Several(dict.fromkeys(("Red", "Green", "Blue"), DECIMAL))
    >>> {colour.read(typed) for typed in ("255 8 0", "rgb(255,8,0)", "R=255; G=8; B=0")}
    {(255, 8, 0)}
    """

    fields: Mapping[str, AnswerType[Any]]

    def write(self, value: Sequence[Any]) -> str:
        pairs = zip(self.fields.values(), value, strict=True)
        return ", ".join(field.write(one) for field, one in pairs)

    def show(self, value: Sequence[Any]) -> str:
        pairs = zip(self.fields.items(), value, strict=True)
        return ", ".join(f"{label.lower()} {field.show(one)}" for (label, field), one in pairs)

    def entry(self) -> dict[str, Any]:
        fields = [{"label": label, **field.entry()} for label, field in self.fields.items()]
        return {"input": "several", "fields": fields}

    def blanks(self, value: Sequence[Any]) -> list[Blank]:
        return [
            blank._replace(label=f"{label} {blank.label}".strip())
            for (label, field), one in zip(self.fields.items(), value, strict=True)
            for blank in field.blanks(one)
        ]

    def _read(self, typed: str) -> tuple[Any, ...]:
        problems = []
        for pieces in self._splits(unicodedata.normalize("NFKC", typed).strip()):
            if len(pieces) == len(self.fields):
                try:
                    return tuple(map(self._read_field, self.fields, pieces))
                except Unclear as problem:
                    problems.append(f"{problem} ")
        order = f"Give {len(self.fields)} answers, in this order: {', '.join(self.fields)}."
        raise Unclear("".join(problems[:1]) + order)

    def _splits(self, text: str) -> Iterator[list[str]]:
        text = re.sub(r"^\w*\((.*)\)$", r"\1", text).strip()
        for between in (";", r",\s", ",", r"\sand\s", "/", r"(?<![=:\s])\s+(?![=:])"):
            yield re.split(between, text)
        yield re.split(r"(?<=\d)\s+(?=[^\W\d])", text)
        # Rows of bits, which have spaces of their own, are told apart by their widths.
        rows = [f for f in self.fields.values() if isinstance(f, Notation) and f.base == 2]
        if found := re.fullmatch("".join(f"([01]{{{row.width}}})" for row in rows), _tidy(text)):
            yield list(found.groups())

    def _read_field(self, label: str, piece: str) -> Any:
        """Its own label, whole or as an initial, may come first. Another's makes it unclear."""
        name, initial = re.escape(label), re.escape(label[0])
        own = rf"(?i)^\s*({name}\s*[=:]?|{initial}(\s*[=:]|\s))"
        try:
            return self.fields[label].read(re.sub(own, "", piece))
        except Unclear as problem:
            raise Unclear(f"{label}: {problem}") from None


def _tidy(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    kept = (c for c in text if not (c.isspace() or c == "_" or unicodedata.category(c) == "Cf"))
    return "".join(str(unicodedata.decimal(c, c)) for c in kept)


def _in_groups(digits: str, size: int) -> str:
    """With a space between each `size` digits, counted from the right."""
    return re.sub(rf"\B(?=(.{{{size}}})+$)", " ", digits)


def _in_thousands(number: int) -> list[str]:
    return [f"{number:,}", _in_groups(str(number), 3)]


def hexadecimal(bits: int) -> Notation:
    return Notation(16, bits // 4, one_key=bits == 4)


def binary(bits: int) -> Notation:
    return Notation(2, bits)


DECIMAL = Notation(10)


def nibbles(number: int, bits: int) -> str:
    """Binary in groups of four: `0100 1101`."""
    return f"{number:0{bits + (bits - 1) // 4}_b}".replace("_", " ")
