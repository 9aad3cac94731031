"""Names the likely cause of a misread number, when one fits."""

from trainer.drills.notation import Notation


def likely_cause(
    number: int, given: int, bits: int, notation: Notation, *, glyph: bool
) -> str | None:
    """The slips that explain the most come first: many errors are also one bit out."""
    thing = "spoke" if glyph else "bit"
    right, said = _digits(number, bits), _digits(given, bits)
    if notation.base == 16 and f"{given:X}" in (str(number), "".join(map(str, right))):
        return "That is decimal. In hex, 10 to 15 are written `A` to `F`, and a place is worth 16."
    if notation.base == 10 and str(given) == f"{number:X}":
        return "Those are the hex digits. In hex, each place is worth 16 times the next."
    if not 0 <= given < 1 << bits:
        return None
    if said == right[::-1]:
        if glyph:
            return "The sides are swapped: the left spokes are the low digit, written on the right."
        return "The digits are swapped: the high one is written first."
    wrong = [(r, s) for r, s in zip(right, said, strict=True) if r != s]
    if all(s == _reverse(r, 4) for r, s in wrong) or (
        not glyph and given == _reverse(number, bits)
    ):
        if glyph:
            return "That is the glyph read upside down. The 1 is at the bottom."
        return "That is the bits read backwards. The 1 is on the right."
    if all(s == r.bit_count() for r, s in wrong) and any(s > 1 for _, s in wrong):
        return f"That is how many {thing}s there are. Add their weights instead."
    slip = number ^ given
    weight = f"`{slip:X}`" if glyph else f"`{slip}`"
    if slip.bit_count() == 1 and number & slip and given:
        return f"One {thing} was missed: the {weight}."
    if len(wrong) == 1 and min(wrong[0]) >= 10 and abs(wrong[0][0] - wrong[0][1]) == 1:
        digit, neighbour = wrong[0]
        values = f"`{digit:X}` is {digit}, and `{neighbour:X}` is {neighbour}"
        return f"That is the neighbouring letter: {values}."
    if slip.bit_count() == 1:
        return f"One {thing} {'was missed' if number & slip else 'too many'}: the {weight}."
    if number.bit_count() == given == 1:
        return f"That is how many {thing}s there are. Each has its own weight."
    return None


def _digits(number: int, bits: int) -> list[int]:
    return [number >> shift & 0xF for shift in reversed(range(0, bits, 4))]


def _reverse(number: int, bits: int) -> int:
    return int(f"{number:0{bits}b}"[::-1], 2)
