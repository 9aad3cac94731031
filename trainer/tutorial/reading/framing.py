"""Draws a block, and frames it with what all blocks share: a caption, notes, a task."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from trainer.tutorial.blocks import Block, Exercise, Figure, FigureType, Verdict, refuse_unread
from trainer.tutorial.markup import draw, inline
from trainer.tutorial.mistakes import did_you_mean
from trainer.tutorial.sections import slug_of


def frame(figure_type: FigureType, block: Block, exercises: dict[str, Exercise]) -> Markup:
    """An exercise is added to `exercises`. Raises ValueError for a mistake in the block."""
    figure = figure_type(block)
    if not isinstance(figure, Figure):
        raise TypeError(f"a figure type must return a Figure, not {type(figure).__name__}")
    notes = block.each("note", lambda names, text: (_selector(names, figure.parts), inline(text)))
    shared = {
        "html": figure.html,
        "caption": block.get("caption", inline, Markup()),
        "notes": notes,
    }
    if not isinstance(figure, Exercise):
        refuse_unread(block)
        return draw("figure", **shared)

    name = block.get("name", slug_of, "") or str(len(exercises) + 1)
    task, hint = block.get("ask", inline), block.get("hint", inline, Markup())
    why = block.get("why", inline, Markup())
    refuse_unread(block)
    if name in exercises:
        raise ValueError(f"Another exercise in this lesson is already named “{name}”.")
    if not figure.judge(figure.solution).solved:
        raise ValueError("This exercise does not accept its own solution.")

    def judge(answer: str) -> Verdict:
        verdict = figure.judge(answer)
        return replace(verdict, message=why or verdict.message) if verdict.solved else verdict

    exercises[name] = replace(figure, judge=judge)
    return draw("exercise", name=name, task=task, hint=hint, told=figure.solution_told, **shared)


def _selector(names: str, parts: Mapping[str, str]) -> str:
    known = {name.lower(): selector for name, selector in parts.items()}
    wanted = [name.strip() for name in names.split(",") if name.strip()]
    for name in wanted:
        if name.lower() not in known:
            advice = did_you_mean(name, parts) or f" It has: {', '.join(parts) or 'no parts'}."
            raise ValueError(f"This figure has no “{name}” to point at.{advice}")
    return ", ".join(known[name.lower()] for name in wanted)
