"""A piece of working, in columns and in words: to step through. `gaps.py` shares the columns."""

import re
from dataclasses import dataclass

from markupsafe import Markup, escape

from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.markup import draw

MOST_COLUMNS = 12


@dataclass(frozen=True)
class Cell:
    html: Markup
    #: The step at which it is written, or 0 if it is there from the start.
    step: int


@dataclass(frozen=True)
class Row:
    label: Cell
    cells: list[Cell]


def steps(block: Block) -> Figure:
    last = len(block.each("step", lambda *_: None))
    head, rows = columns(block, last)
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


def columns(block: Block, last_step: int) -> tuple[list[str], list[Row]]:
    head: list[str] = block.get("head", str.split, [])
    widths = {len(head)} if head else set()

    def cell(written: str, step: int = 0) -> Cell:
        if timed := re.fullmatch("(.*?) ?@([0-9]{1,3})", written):
            written, step = timed[1], int(timed[2])
        if step > last_step:
            raise ValueError(f"There is no step {step} for “@{step}” to wait for.")
        return Cell(escape("" if written == "_" else written), step)

    def row(label: str, text: str) -> Row:
        first = cell(label)
        cells = [cell(written, first.step) for written in text.split()]
        widths.add(len(cells))
        if len(widths) > 1 or not 0 < len(cells) <= MOST_COLUMNS:
            advice = f"up to {MOST_COLUMNS}, with spaces between and _ for an empty one"
            raise ValueError(f"Give every row the same number of cells: {advice}.")
        return Row(first, cells)

    return head, block.each("row", row)
