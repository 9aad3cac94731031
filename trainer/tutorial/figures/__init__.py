"""The types of block that come with Hexspoke."""

from trainer.tutorial.blocks import FigureType
from trainer.tutorial.figures import drawings, positions, questions, working

BUILT_IN: dict[str, FigureType] = {
    "glyph": drawings.one_glyph,
    "glyphs": drawings.gallery,
    "playground": drawings.playground,
    "bits": drawings.bits,
    "colour": drawings.colour,
    "dump": drawings.dump,
    "table": positions.table,
    "aside": drawings.aside,
    "record": drawings.record,
    "steps": working.steps,
    "gaps": working.gaps,
    "question": questions.question,
    "choice": questions.choice,
    "switches": questions.switches,
    "build": questions.build,
    "puzzle": positions.puzzle,
}
