"""Exercises that are answered in a form: typed, picked, or switched on."""

import re
import unicodedata

from markupsafe import Markup

from trainer.practice.answers import NotANumber, Notation
from trainer.practice.causes import glyph_cause
from trainer.practice.figures import glyph, place_values, prose
from trainer.tutorial.blocks import Block, Exercise, Verdict
from trainer.tutorial.figures.drawings import PARTS, large
from trainer.tutorial.figures.values import byte, yes_or_no
from trainer.tutorial.markup import draw, split_at_bar

_BASES = {"binary": 2, "octal": 8, "decimal": 10, "denary": 10, "hex": 16, "hexadecimal": 16}
_SIGNS = str.maketrans("‘’“”−–—⁄", "''\"\"---/")
_NOT_YET = "Not quite. Have another look."


def question(block: Block) -> Exercise:
    notation = block.get("base", _notation, None)
    read = notation.read if notation else plain_words
    shown = block.get("glyph", byte, None)
    weights = 0xFF if block.get("weights", yes_or_no, True) else 0
    answers = dict(block.each("answer", lambda _, text: (read(text), text)))
    replies = dict(block.each("if", lambda answer, text: (read(answer), block.inline(text))))
    if not answers:
        raise ValueError("This block needs a line that starts “answer:”.")

    def judge(typed: str) -> Verdict:
        try:
            given = read(typed)
        except NotANumber as refusal:
            return Verdict(False, str(refusal), is_try=False)
        if given in answers:
            return Verdict(True)
        cause = None
        if notation == Notation(16) and shown and shown in answers and isinstance(given, int):
            cause = glyph_cause(shown, given, 4 if shown < 16 else 8)
        return Verdict(False, replies.get(given) or prose(cause or _NOT_YET))

    figure = "" if shown is None else large(glyph(shown, weights=weights))
    solution = next(iter(answers.values()))
    return Exercise(
        draw("question", shown=figure, base=notation and notation.name),
        PARTS if figure else {},
        judge=judge,
        solution=solution,
        solution_told=Markup("<code>{}</code>").format(solution),
    )


def _notation(text: str) -> Notation:
    if text.lower() not in _BASES:
        raise ValueError("The base is binary, octal, decimal or hex. Leave it out for words.")
    return Notation(_BASES[text.lower()], signed=_BASES[text.lower()] == 10)


def plain_words(text: str) -> str:
    """Without what makes no difference: capitals, spaces, quotation marks and a full stop.

    >>> [plain_words(text) for text in ("“Low Byte.”", "!=", "5!", "2²", ",50", "1,024.")]
    ['lowbyte', '!=', '5!', '2^2', '0.5', '1024']
    """
    text = unicodedata.normalize("NFKC", re.sub("[⁰¹²³⁴-⁹⁻ⁿ]+", r"^\g<0>", text))
    plain = "".join(text.casefold().translate(_SIGNS).split())
    if not plain:
        raise NotANumber("Type an answer first.")
    plain = re.sub(r"""^(["'`])(.+)\1[.!]?$""", r"\2", plain)
    plain = re.sub(r"(?<=[^\W\d]{2})[.!]+$|(?<=\w)\.$", "", plain)
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", plain):
        return plain.replace(",", "")
    if number := re.fullmatch(r"(-?)(\d*)[.,](\d+)", plain):
        return f"{number[1]}{number[2] or 0}.{number[3].rstrip('0')}".rstrip(".")
    return plain


def choice(block: Block) -> Exercise:
    def option(label: str, text: str) -> tuple[Markup, Verdict]:
        words, reply = split_at_bar(text)
        if label.lower() not in ("", "right") or not words.strip():
            raise ValueError("Write “option: WORDS”, or “option right: WORDS” for a right one.")
        return block.inline(words.strip()), Verdict(bool(label), block.inline(reply.strip()))

    options = block.each("option", option)
    verdicts = {str(n): verdict for n, (_, verdict) in enumerate(options)}
    right = next((n for n, verdict in verdicts.items() if verdict.solved), None)
    if right is None or len(options) < 2:
        raise ValueError("A choice needs two options or more, one written “option right:”.")

    def judge(picked: str) -> Verdict:
        verdict = verdicts.get(picked, Verdict(False))
        return verdict if verdict.solved or verdict.message else Verdict(False, _NOT_YET)

    html = draw("choice", options=[words for words, _ in options])
    return Exercise(html, judge=judge, solution=right, solution_told=options[int(right)][0])


def switches(block: Block) -> Exercise:
    """An answer lists the weights that are switched on."""
    target = block.get("number", _decimal_byte)
    weights = place_values(4 if target < 16 else 8)
    needed = [str(weight) for weight in weights if target & weight]

    def judge(answer: str) -> Verdict:
        total = sum(weight for weight in weights if str(weight) in answer.split())
        way = "more" if total < target else "less"
        missed = f"That makes {total}. You need {abs(target - total)} {way}."
        return Verdict(total == target, "" if total == target else missed, is_try=total > 0)

    told = f"Switch on {', '.join(needed)}."
    html = draw("switches", weights=weights)
    return Exercise(html, judge=judge, solution=" ".join(needed), solution_told=told)


def _decimal_byte(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 3 and 1 <= int(text) <= 255):
        raise ValueError("Write a decimal number from 1 to 255.")
    return int(text)


def build(block: Block) -> Exercise:
    target = block.get("byte", byte)

    def judge(answer: str) -> Verdict:
        try:
            given = byte(answer)
        except ValueError as refusal:
            return Verdict(False, str(refusal), is_try=False)
        if given == target:
            return Verdict(True)
        cause = glyph_cause(target, given, 8, building=True) if given else None
        return Verdict(
            False, prose(f"You have made `{given:02X}`. {cause or ''}".strip()), is_try=given > 0
        )

    spokes = ", ".join(f"{weight:X}" for weight in place_values(8) if target & weight)
    return Exercise(
        draw("build", glyph=glyph(0, weights=0xFF, switchable=True)),
        PARTS,
        judge=judge,
        solution=f"{target:02X}",
        solution_told=f"Switch on {spokes or 'nothing'}.",
    )
