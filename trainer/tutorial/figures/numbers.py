"""Numbers outside the game: rows of bits, colours and dumps."""

import re

from trainer.practice.figures import bit_row, place_values, stack
from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.figures.values import byte
from trainer.tutorial.markup import draw

_WEIGHTS = {"decimal": place_values(8), "hex": [8, 4, 2, 1] * 2, "none": []}


def bits(block: Block) -> Figure:
    """A row has four bits if its number is written with one hex digit."""
    weights = block.get("weights", _weights, _WEIGHTS["decimal"])
    rows = block.each("row", lambda sign, text: (sign, byte(text), 4 if len(text) == 1 else 8))
    if not rows:
        raise ValueError("This block needs a line like “row: 4D”.")
    drawn = [
        bit_row(number, width, sign=sign, weights=() if n else weights[-width:])
        for n, (sign, number, width) in enumerate(rows)
    ]
    html = stack(drawn[:-1], drawn[-1]) if rows[-1][0] == "=" else stack(drawn)
    low, high = ".nibble:last-child", ".nibble:nth-last-child(2)"
    parts = {"low": low} | ({"high": high} if any(row[2] == 8 for row in rows) else {})
    for place in range(4 * len(parts)):
        parts[str(1 << place)] = f"{(low, high)[place // 4]} .bit:nth-child({4 - place % 4})"
    return Figure(html, parts)


def _weights(text: str) -> list[int]:
    if text.lower() not in _WEIGHTS:
        raise ValueError(f"The weights are one of: {', '.join(_WEIGHTS)}.")
    return _WEIGHTS[text.lower()]


def colour(block: Block) -> Figure:
    lights = dict(zip(("red", "green", "blue"), block.get("code", _three_bytes), strict=True))
    return Figure(draw("colour", lights=lights), {name: f".light-{name}" for name in lights})


def _three_bytes(text: str) -> list[str]:
    if not re.fullmatch("#?[0-9A-F]{6}", text.upper()):
        raise ValueError("A colour is six hex digits, like FFC531.")
    return re.findall("..", text.upper().removeprefix("#"))


def dump(block: Block) -> Figure:
    data = block.get("text", str.encode)
    if len(data) > 16:
        raise ValueError(f"A dump shows at most 16 bytes, and this text has {len(data)}.")
    cells = [(f"{code:02X}", chr(code) if 0x20 <= code < 0x7F else ".") for code in data]
    parts = {code: f'[data-byte="{code}"]' for code, _ in cells}
    return Figure(draw("dump", cells=cells), {"offset": ".offset", **parts})
