"""All that a plug-in may import from `trainer`. docs/plugins.md is the manual."""

from trainer.plugins.hooks import hookimpl
from trainer.practice.answers import Choice, Notation, Quantity, Several, Text
from trainer.practice.figures import glyph
from trainer.practice.kind import Draw, Explanation, Kind, Question
from trainer.practice.steps import Step
from trainer.tutorial.blocks import Block, Figure

__all__ = [
    "Block",
    "Choice",
    "Draw",
    "Explanation",
    "Figure",
    "Kind",
    "Notation",
    "Quantity",
    "Question",
    "Several",
    "Step",
    "Text",
    "glyph",
    "hookimpl",
]
