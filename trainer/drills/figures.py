"""Numbers and bits as HTML, for questions and their explanations."""

import re
from collections.abc import Iterable, Sequence

from markupsafe import Markup, escape


def prose(text: str) -> Markup:
    """Text in which `backticks` mark digits."""
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", str(escape(text))))


def numeral(digits: str, base: str) -> Markup:
    """A large number, with its base written under it."""
    size = "numeral long" if len(digits) > 9 else "numeral"
    return Markup('<div class="{}"><code>{}</code><small>{}</small></div>').format(
        size, digits, base
    )


def bit_row(
    number: int, bits: int, *, sign: str = "", marked: int = 0, weights: Sequence[int] = ()
) -> Markup:
    """Bits in groups of four, with `weights` over them and the `marked` ones picked out."""
    cells = [
        Markup('<span class="{}">{}{}</span>').format(
            "bit marked" if marked >> place & 1 else "bit",
            Markup("<small>{}</small>").format(weights[bits - 1 - place]) if weights else "",
            number >> place & 1,
        )
        for place in range(bits)
    ]
    groups = (
        Markup('<span class="nibble">{}</span>').format(
            Markup().join(reversed(cells[low : low + 4]))
        )
        for low in reversed(range(0, bits, 4))
    )
    signed = Markup('<span class="sign">{}</span>').format(sign) if sign else ""
    return Markup('<div class="bits">{}{}</div>').format(signed, Markup().join(groups))


def carry_row(carries: int, bits: int) -> Markup:
    """Small 1s in the columns that a carry goes into."""
    row = bit_row(carries, bits, sign="carry", marked=carries)
    return Markup('<div class="carries">{}</div>').format(row)


def stack(rows: Iterable[Markup], result: Markup | None = None) -> Markup:
    """Rows lined up on the right, as in a written sum, with the result under a line."""
    total = Markup('<div class="total">{}</div>').format(result) if result else ""
    return Markup('<div class="stack">{}{}</div>').format(Markup().join(rows), total)


def beside(*figures: Markup) -> Markup:
    return Markup('<div class="beside">{}</div>').format(Markup().join(figures))


def place_values(bits: int) -> list[int]:
    return [1 << place for place in reversed(range(bits))]


def sum_of_bits(number: int) -> str:
    """`8 + 4 + 1 = 13`, or just `8`."""
    weights = [str(weight) for weight in place_values(number.bit_length()) if number & weight]
    return f"{' + '.join(weights)} = {number}" if len(weights) > 1 else str(number)
