"""A piece of working, in columns and in words: to step through, or with gaps to fill."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from markupsafe import Markup, escape

from trainer.practice.answers import Quantity, Unclear
from trainer.tutorial.blocks import Block, Exercise, Figure, Verdict
from trainer.tutorial.figures.values import plain_words
from trainer.tutorial.markup import draw

MOST_COLUMNS = 12
_GAP = re.compile(r"\{([^{}<>]+)\}")


@dataclass(frozen=True)
class _Cell:
    html: Markup
    #: The step at which it is written, or 0 if it is there from the start.
    step: int


@dataclass(frozen=True)
class _Row:
    label: _Cell
    cells: list[_Cell]


def steps(block: Block) -> Figure:
    last = len(block.each("step", lambda *_: None))
    head, rows = _columns(block, last, escape)
    width = len(rows[0].cells) if rows else 0

    def step(label: str, text: str) -> tuple[list[int], Markup]:
        found = re.fullmatch("(?:([0-9]{1,2})(?: ?[-–] ?([0-9]{1,2}))?)?", label)
        lit = range(int(found[1]), int(found[2] or found[1]) + 1) if found and label else range(0)
        if label and not (lit and 1 <= lit[0] <= lit[-1] <= width):
            raise ValueError(f"There are {width} columns to light up, as in “step 1-4: words”.")
        return list(lit), block.inline(text)

    if last < 2:
        raise ValueError("This block needs two lines or more that start “step:”.")
    return Figure(draw("steps", head=head, rows=rows, steps=block.each("step", step)))


def gaps(block: Block) -> Exercise:
    """An answer has a line for each gap."""
    answers: list[str] = []

    def with_inputs(html: Markup) -> Markup:
        def input_for(gap: re.Match[str]) -> str:
            answers.append(Markup(gap[1]).unescape())
            return draw("gap", number=len(answers), numeric=answers[-1].isdecimal())

        return Markup(_GAP.sub(input_for, html))

    head, rows = _columns(block, 0, lambda text: with_inputs(escape(text)))
    lines = block.each("step", lambda _, text: with_inputs(block.inline(text)))
    if not answers:
        raise ValueError("This block needs a gap: an answer in curly brackets, like {12}.")
    wanted = [plain_words(answer) for answer in answers]

    def judge(answer: str) -> Verdict:
        try:
            pairs = zip(answer.split("\n"), wanted, strict=True)
            wrong = [n for n, (given, right) in enumerate(pairs) if not _same(given, right)]
        except ValueError:
            return Verdict(False, "Fill in every gap first.", is_try=False)
        which = "the gap that is" if len(wrong) == 1 else f"the {len(wrong)} gaps that are"
        return Verdict(
            not wrong, f"Look again at {which} underlined." if wrong else "", wrong=wrong
        )

    return Exercise(
        draw("gaps", head=head, rows=rows, lines=lines),
        judge=judge,
        solution="\n".join(answers),
        solution_told=f"In order: {', '.join(answers)}.",
    )


def _same(given: str, right: str) -> bool:
    """A number with a point may also be given as a fraction."""
    with suppress(Unclear):
        if "." in right and "/" in given:
            return bool(Quantity().read(given) == Quantity().read(right))
    return plain_words(given) == right


def _columns(
    block: Block, last_step: int, fill: Callable[[str], Markup]
) -> tuple[list[str], list[_Row]]:
    head: list[str] = block.get("head", str.split, [])
    widths = {len(head)} if head else set()

    def cell(written: str, step: int = 0) -> _Cell:
        if timed := re.fullmatch("(.*?) ?@([0-9]{1,3})", written):
            written, step = timed[1], int(timed[2])
        if step > last_step:
            raise ValueError(f"There is no step {step} for “@{step}” to wait for.")
        return _Cell(fill("" if written == "_" else written), step)

    def row(label: str, text: str) -> _Row:
        first = cell(label)
        cells = [cell(written, first.step) for written in text.split()]
        widths.add(len(cells))
        if len(widths) > 1 or not 0 < len(cells) <= MOST_COLUMNS:
            advice = f"up to {MOST_COLUMNS}, with spaces between and _ for an empty one"
            raise ValueError(f"Give every row the same number of cells: {advice}.")
        return _Row(first, cells)

    return head, block.each("row", row)
