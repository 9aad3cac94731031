"""Tries out a plug-in's kind of drill at start, so that its author hears of a fault first."""

from typing import Any

from trainer.drills.guard import Guarded, checked_steps
from trainer.practice.answers import Notation, Quantity
from trainer.practice.dealing import balanced_items
from trainer.practice.kind import Explanation, Kind, Question, Topic

_MOST_ITEMS = 256


def try_out(kind: object) -> None:
    """Asks about every part at every width. Raises whatever goes wrong."""
    if not isinstance(kind, Kind):
        raise TypeError("drill_kinds() must list instances of Kind, like [MyKind()].")
    described = Guarded(kind)
    for bits in described.widths:
        items = balanced_items(kind, bits, min(len(described.parts), _MOST_ITEMS))
        questions = [_try_asking(kind, item, bits) for item in items]
        for item, question in zip(items, questions, strict=True):
            _try_judging(kind, item, bits, question.answer, _wrong_answer(question, questions))
            checked_steps(Topic(kind, bits), item)


def _try_asking(kind: Kind, item: object, bits: int) -> Question:
    if not isinstance(item, str):
        raise TypeError(f"make() must return text, not {item!r}.")
    for aided in (True, False):
        question = kind.ask(item, bits, aided)
        if not isinstance(question, Question):
            raise TypeError(f"ask() must return a Question, not {question!r}.")
        # An answer that cannot be typed, such as a negative one with no sign allowed, raises here.
        question.notation.read(question.expected)
    return question


def _wrong_answer(question: Question, others: list[Question]) -> Any:
    """One more than a number, else another question's answer, else the right one after all."""
    if isinstance(question.notation, Notation | Quantity):
        return question.answer + 1
    alike = (other.answer for other in others if other.notation == question.notation)
    return next((answer for answer in alike if answer != question.answer), question.answer)


def _try_judging(kind: Kind, item: str, bits: int, right: Any, wrong: Any) -> None:
    for given in (right, wrong):
        for part, _ in kind.judge(item, bits, given):
            if part not in kind.parts:
                raise ValueError(
                    f"The item “{item}” is judged as “{part}”, which is not in parts. "
                    "Start each item with its part and a colon, or write judge()."
                )
    if not isinstance(kind.explain(item, bits, wrong), Explanation):
        raise TypeError("explain() must return an Explanation.")
