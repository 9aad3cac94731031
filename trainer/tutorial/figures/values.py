"""Reads the values of a block's lines. Each raises ValueError with what to write instead."""

import re

from trainer.practice.answers import NotANumber, Notation

_HEX = Notation(16)
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def yes_or_no(text: str) -> bool:
    if text.lower() not in _YES_NO:
        raise ValueError(f"Write yes or no, not “{text}”.")
    return _YES_NO[text.lower()]


def byte(text: str) -> int:
    try:
        if (number := _HEX.read(text)) <= 0xFF:
            return number
    except NotANumber:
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
