"""Numbers as people write them."""

import re
import unicodedata
from dataclasses import dataclass

LONGEST_ANSWER = 64
DIGITS = "0123456789ABCDEF"
# For each base: its name, the digits in words, and the marks that may go before and after.
_BASES = {
    2: ("binary", "0 and 1", "0B|%|B(?=[01])", "B"),
    8: ("octal", "0 to 7", "0O", "O"),
    10: ("decimal", "0 to 9", "", ""),
    16: ("hex", "0 to 9 and A to F", "0X|#|\\$|&H?|\\\\X", "H"),
}
# Keyboards for other scripts have letters that look just the same.
_LOOKALIKES = str.maketrans("АВСЕХΑΒΕ×−–—ー", "ABCEXABEX----")


class NotANumber(ValueError):
    """The text cannot be an answer, so it is not counted. The message says why."""


@dataclass(frozen=True)
class Notation:
    """How an answer is written: its base (2, 8, 10 or 16), and its width with leading zeros.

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

    def read(self, typed: str) -> int:
        """Raises NotANumber."""
        if len(typed) > LONGEST_ANSWER:
            raise NotANumber(f"An answer can have at most {LONGEST_ANSWER} characters.")
        name, allowed, prefix, suffix = _BASES[self.base]
        text = _tidy(typed)
        if not text:
            raise NotANumber(f"Type a number in {name} first.")
        sign = text[0] if text[0] in "+-" else ""
        if sign and not self.signed:
            raise NotANumber("This answer has no sign: leave out the + or −.")
        text = text.removeprefix(sign)
        if self.base == 10 and re.fullmatch(r"[1-9]\d{0,2}([,.'’]\d{3})+", text):
            text = re.sub(r"\D", "", text)
        digits = f"[{DIGITS[: self.base]}]+"
        match = re.fullmatch(f"(?:{prefix})?({digits})|({digits})(?:{suffix})", text)
        if not match:
            raise NotANumber(f"That is not a number in {name}, which uses only {allowed}.")
        return int(sign + (match[1] or match[2]), self.base)


def _tidy(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    kept = (c for c in text if not (c.isspace() or c == "_" or unicodedata.category(c) == "Cf"))
    return "".join(str(unicodedata.decimal(c, c)) for c in kept)


def hexadecimal(bits: int) -> Notation:
    return Notation(16, bits // 4, one_key=bits == 4)


def binary(bits: int) -> Notation:
    return Notation(2, bits)


DECIMAL = Notation(10)


def nibbles(number: int, bits: int) -> str:
    """Binary in groups of four: `0100 1101`."""
    return f"{number:0{bits + (bits - 1) // 4}_b}".replace("_", " ")
