"""The types of block that come with Hexspoke."""

from trainer.tutorial.blocks import FigureType
from trainer.tutorial.figures import glyphs, numbers, prose, puzzles, questions, tables

BUILT_IN: dict[str, FigureType] = {
    "glyph": glyphs.one_glyph,
    "glyphs": glyphs.gallery,
    "playground": glyphs.playground,
    "bits": numbers.bits,
    "colour": numbers.colour,
    "dump": numbers.dump,
    "table": tables.table,
    "aside": prose.aside,
    "record": prose.record,
    "question": questions.question,
    "choice": questions.choice,
    "switches": questions.switches,
    "build": questions.build,
    "puzzle": puzzles.puzzle,
}
