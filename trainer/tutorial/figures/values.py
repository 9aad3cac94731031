"""Reads what authors and readers write. Each raises ValueError with what to write instead."""

import re
import unicodedata
from collections.abc import Callable

from trainer.practice.answers import Notation, Unclear

_HEX = Notation(16)
_SIGNS = str.maketrans("‘’“”−–—⁄", "''\"\"---/")
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def yes_or_no(text: str) -> bool:
    if text.lower() not in _YES_NO:
        raise ValueError(f"Write yes or no, not “{text}”.")
    return _YES_NO[text.lower()]


def one_of(*options: str) -> Callable[[str], str]:
    """A reader for one of these, in any case."""

    def read(text: str) -> str:
        for option in options:
            if option.lower() == text.lower():
                return option
        raise ValueError(f"Write one of: {', '.join(options)}.")

    return read


def some_of(*options: str) -> Callable[[str], list[str]]:
    """A reader for one or more of these, with spaces or commas between."""
    read = one_of(*options)
    return lambda text: list(dict.fromkeys(map(read, text.replace(",", " ").split() or [""])))


def whole_number(lowest: int, highest: int, text: str) -> int:
    plain = text.translate(_SIGNS)
    if not (re.fullmatch("[-+]?[0-9]{1,9}", plain) and lowest <= int(plain) <= highest):
        raise ValueError(f"Write a decimal number from {lowest} to {highest}.")
    return int(plain)


def plain_words(text: str) -> str:
    """Without what makes no difference: capitals, spaces, quotation marks and a full stop.

    >>> [plain_words(text) for text in ("“Low Byte.”", "!=", "5!", "2²", ",50", "1,024.")]
    ['lowbyte', '!=', '5!', '2^2', '0.5', '1024']
    """
    text = unicodedata.normalize("NFKC", re.sub("[⁰¹²³⁴-⁹⁻ⁿ]+", r"^\g<0>", text))
    plain = "".join(text.casefold().translate(_SIGNS).split())
    if not plain:
        raise Unclear("Type an answer first.")
    plain = re.sub(r"""^(["'`])(.+)\1[.!]?$""", r"\2", plain)
    plain = re.sub(r"(?<=[^\W\d]{2})[.!]+$|(?<=\w)\.$", "", plain)
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", plain):
        return plain.replace(",", "")
    if number := re.fullmatch(r"(-?)(\d*)[.,](\d+)", plain):
        return f"{number[1]}{number[2] or 0}.{number[3].rstrip('0')}".rstrip(".")
    return plain


def byte(text: str) -> int:
    try:
        if (number := _HEX.read(text)) <= 0xFF:
            return number
    except Unclear:
        pass
    raise ValueError(f"“{text}” is not a byte. Write one or two hex digits, like 4D.")


def byte_list(text: str) -> list[int]:
    """`4D 1F-1C` is 4D, 1F, 1E, 1D and 1C."""
    found: list[int] = []
    for word in re.findall(r"[^\s,]+", re.sub(r"\s*[-–]\s*", "-", text)):
        first, _, last = word.partition("-")
        start, end = byte(first), byte(last or first)
        step = 1 if end >= start else -1
        found += range(start, end + step, step)
        if len(found) > 256:
            raise ValueError("A line can list at most 256 bytes.")
    return found
