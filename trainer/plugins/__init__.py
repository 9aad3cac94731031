"""All that a plug-in may import from `trainer`. docs/plugins.md is the manual."""

from trainer.core.pages import glyph
from trainer.drills.kind import Draw, Explanation, Kind, Question
from trainer.drills.notation import Notation
from trainer.plugins.hooks import hookimpl
from trainer.tutorial.blocks import Block, Figure

__all__ = [
    "Block",
    "Draw",
    "Explanation",
    "Figure",
    "Kind",
    "Notation",
    "Question",
    "glyph",
    "hookimpl",
]
