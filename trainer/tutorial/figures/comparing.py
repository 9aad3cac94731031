"""Compares a reader's answer with an author's, when the author has not said what base it is in."""

import re
from collections.abc import Iterable

from trainer.practice.answers import BinaryFraction, Notation, Quantity, Unclear, all_bits
from trainer.practice.typed import spaced, tidy
from trainer.tutorial.figures.values import plain_words

_NUMBER = re.compile(r"-?(\d+(,\d{3})*(\.\d+)?|\.\d+|(\d+ )?\d+/[1-9]\d*)")


def is_same(typed: str, written: str) -> bool:
    """Raises Unclear if `written` is a number, and `typed` cannot be compared with it.

    >>> is_same("6 3/4", "6.75"), is_same("0x1b", "1B"), is_same("Low byte", "low byte.")
    (True, True, True)
    """
    words, given, right = plain_words(typed), tidy(typed), tidy(written)
    if spaced(typed) == spaced(written):
        return True
    # Zeros that add nothing to the value were written because the width matters.
    if re.fullmatch("0[01]+", right):
        return all_bits(len(right)).read(typed) == int(right, 2)
    if found := re.fullmatch(r"([01]+)\.([01]{2,}0)", right):
        fraction = BinaryFraction(len(found[1]), len(found[2]), exact=True)
        return fraction.read(typed) == fraction.read(right)
    if re.fullmatch("[01]+", right) and re.fullmatch("[01]+", given):
        return int(given) == int(right)
    if _NUMBER.fullmatch(spaced(written)):
        return _is_same_number(typed, written)
    if re.fullmatch(r"(?=.*\d)(?=.*[A-F])[\dA-F]+", right):
        try:
            return Notation(16).read(typed) == int(right, 16)
        except Unclear:
            # It may be a word after all, such as 3D.
            if re.search("[⁰¹²³⁴-⁹₀-₉]", typed):
                raise
    return words == plain_words(written)


def is_among(typed: str, answers: Iterable[str]) -> bool:
    """Raises Unclear if it is none of them, and cannot be compared with one."""
    refusals = []
    for written in answers:
        try:
            if is_same(typed, written):
                return True
        except Unclear as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[0]
    return False


def _is_same_number(typed: str, written: str) -> bool:
    """Its digits may be in any base, so a mark that names one cannot be checked."""
    given, right = tidy(typed), tidy(written)
    if re.search("[₀-₉]|^(0[XB]|[#$%])", given):
        raise Unclear("Type only the digits, with nothing to mark their base.")
    # As wide, but with a letter: a wrong answer in hex.
    if right.isdecimal() and re.fullmatch(f"(?=.*[A-F])[0-9A-F]{{{len(right)}}}", given):
        return False
    number = Quantity(whole=not re.search("[./]", right))
    return number.read(typed.strip("\"'“”‘’`")) == number.read(written)
