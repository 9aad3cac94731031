"""Names the likely cause of a misread number, when one fits.

The slips that explain the most are tried first: many errors are also one bit out.
"""

from game.glyph import SPOKES

_DECIMAL = "That is decimal. In hex, 10 to 15 are written `A` to `F`, and a place is worth 16."


def glyph_cause(byte: int, given: int, bits: int, *, building: bool = False) -> str | None:
    if given == byte:
        return None
    if _decimal_for_hex(byte, given, bits) and not building:
        return _DECIMAL
    if given >> bits:
        return None
    wrong = _wrong_digits(byte, given, bits)
    if _digits(given, bits) == _digits(byte, bits)[::-1]:
        return "The sides are swapped: the left spokes are the low digit, written on the right."
    if given == _reverse(byte, bits) or all(said == _reverse(digit, 4) for digit, said in wrong):
        if (byte ^ given) & 0xF == 0:
            return "That is the right side upside down. The `10` is at the bottom."
        return "That is the glyph upside down. The 1 is at the bottom."
    if _counted(wrong) and not building:
        return "That is how many spokes there are. Add their weights instead."
    slip = byte ^ given
    spoke = next((spoke for spoke in SPOKES if spoke.bit == slip), None)
    if spoke and byte & slip:
        return f"One spoke was missed: the {spoke.place} one."
    extra = f"One spoke too many: there is no {spoke.place} one." if spoke else None
    return _neighbour(wrong) or extra


def conversion_cause(number: int, given: int, bits: int, source: str, target: str) -> str | None:
    """`source` and `target` are `bin`, `hex` or `dec`."""
    if given == number:
        return None
    if cause := _other_base(number, given, bits, source, target):
        return cause
    if given >> bits:
        return None
    wrong = _wrong_digits(number, given, bits)
    if "hex" in (source, target) and _digits(given, bits) == _digits(number, bits)[::-1]:
        return "The digits are swapped: the high one is written first."
    if "bin" not in (source, target):
        return _neighbour(wrong)
    if given == _reverse(number, bits) or all(said == _reverse(d, 4) for d, said in wrong):
        return "That is the bits backwards. The lowest is on the right."
    if source == "bin" and (_counted(wrong) or given == number.bit_count() > 1):
        return "That is how many 1s there are. Add their place values instead."
    slip = number ^ given
    one_bit = slip.bit_count() == 1
    place = _nth_from_right(slip.bit_length())
    if one_bit and number & slip:
        return f"One bit was missed: {place}."
    letter = _neighbour(wrong) if "hex" in (source, target) else None
    return letter or (f"One bit too many: {place} is a 0." if one_bit else None)


def _nth_from_right(n: int) -> str:
    nth = {2: "2nd", 3: "3rd"}.get(n, f"{n}th")
    return "the rightmost" if n == 1 else f"the {nth} from the right"


def _other_base(number: int, given: int, bits: int, source: str, target: str) -> str | None:
    as_hex = f"{number:X}"
    if target == "hex" and _decimal_for_hex(number, given, bits):
        return _DECIMAL
    if target == "dec" and str(given) == as_hex:
        return "Those are the hex digits. In hex, each place is worth 16 times the next."
    if (source, target) == ("hex", "bin"):
        if as_hex.isdecimal() and given == int(as_hex):
            return f"That is decimal {as_hex}. Each hex digit stands for four bits of its own."
        if f"{given:b}" == "".join(f"{int(digit, 16):b}" for digit in as_hex):
            return "Some zeros are missing. Each hex digit takes all four bits."
    return None


def _decimal_for_hex(number: int, given: int, bits: int) -> bool:
    """`4D` given as `77`, or digit by digit as `413`."""
    by_digit = "".join(map(str, _digits(number, bits))).lstrip("0")
    return f"{given:X}" in (str(number), by_digit)


def _counted(wrong: list[tuple[int, int]]) -> bool:
    return all(said == digit.bit_count() for digit, said in wrong)


def _neighbour(wrong: list[tuple[int, int]]) -> str | None:
    (digit, said), *more = wrong
    if more or min(digit, said) < 10 or abs(digit - said) != 1:
        return None
    return f"That is the neighbouring letter: `{digit:X}` is {digit}, and `{said:X}` is {said}."


def _wrong_digits(number: int, given: int, bits: int) -> list[tuple[int, int]]:
    pairs = zip(_digits(number, bits), _digits(given, bits), strict=True)
    return [(digit, said) for digit, said in pairs if digit != said]


def _digits(number: int, bits: int) -> list[int]:
    return [number >> shift & 0xF for shift in reversed(range(0, bits, 4))]


def _reverse(number: int, bits: int) -> int:
    return int(f"{number:0{bits}b}"[::-1], 2)
