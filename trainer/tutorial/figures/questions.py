"""Exercises that are answered in a form: typed, picked, or switched on."""

from typing import Any

from markupsafe import Markup

from trainer.practice.answers import AnswerType, BinaryFraction, Notation, Quantity, Unclear
from trainer.practice.causes import glyph_cause
from trainer.practice.figures import glyph, place_values, prose
from trainer.tutorial.blocks import Block, Exercise, Verdict
from trainer.tutorial.figures.drawings import PARTS, large
from trainer.tutorial.figures.values import byte, plain_words, yes_or_no
from trainer.tutorial.markup import draw, split_at_bar

_BASES: dict[str, AnswerType[Any]] = {
    "binary": Notation(2),
    "octal": Notation(8),
    "decimal": Notation(10, signed=True),
    "hex": Notation(16),
    "fraction": Quantity(),
    "binary fraction": BinaryFraction(4, 4),
}
_OTHER_NAMES = {"denary": "decimal", "hexadecimal": "hex"}
_NOT_YET = "Not quite. Have another look."


def question(block: Block) -> Exercise:
    written_in, notation = _answer_type(block)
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
        except Unclear as refusal:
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
        draw("question", shown=figure, written_in=written_in, base=isinstance(notation, Notation)),
        PARTS if figure else {},
        judge=judge,
        solution=solution,
        solution_told=Markup("<code>{}</code>").format(solution),
    )


def _answer_type(block: Block) -> tuple[str, AnswerType[Any] | None]:
    """What to say that the answer is in, and how to read one. Words have neither."""
    base, unit = block.get("base", _base, ""), block.get("unit", str, "")
    if not unit:
        return "decimal" if base == "fraction" else base.partition(" ")[0], _BASES.get(base)
    if base not in ("", "decimal", "fraction"):
        raise ValueError("An answer with a unit is in decimal. Leave out “base:”.")
    is_whole = all(block.each("answer", lambda _, text: text.isdecimal()))
    return unit, Quantity(unit, whole=is_whole)


def _base(text: str) -> str:
    name = _OTHER_NAMES.get(text.lower(), text.lower())
    if name not in _BASES:
        raise ValueError(f"The base is one of: {', '.join(_BASES)}. Leave it out for words.")
    return name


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
