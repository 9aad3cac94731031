"""Tries out a plug-in's kind of drill at start, so that its author hears of a fault first."""

from trainer.drills.guard import Guarded
from trainer.practice.dealing import balanced_items
from trainer.practice.kind import Explanation, Kind, Question

_MOST_ITEMS = 256


def try_out(kind: object) -> None:
    """Asks about every part at every width. Raises whatever goes wrong."""
    if not isinstance(kind, Kind):
        raise TypeError("drill_kinds() must list instances of Kind, like [MyKind()].")
    described = Guarded(kind)
    for bits in described.widths:
        for item in balanced_items(kind, bits, min(len(described.parts), _MOST_ITEMS)):
            if not isinstance(item, str):
                raise TypeError(f"make() must return text, not {item!r}.")
            _try_item(kind, item, bits)


def _try_item(kind: Kind, item: str, bits: int) -> None:
    for aided in (True, False):
        question = kind.ask(item, bits, aided)
        if not isinstance(question, Question):
            raise TypeError(f"ask() must return a Question, not {question!r}.")
        # An answer that cannot be typed, such as a negative one with no sign allowed, raises here.
        question.notation.read(question.notation.write(question.answer))
    wrong = question.answer + 1
    for given in (question.answer, wrong):
        for part, _ in kind.judge(item, bits, given):
            if part not in kind.parts:
                raise ValueError(
                    f"The item “{item}” is marked as “{part}”, which is not in parts. "
                    "Start each item with its part and a colon, or write judge()."
                )
    if not isinstance(kind.explain(item, bits, wrong), Explanation):
        raise TypeError("explain() must return an Explanation.")
