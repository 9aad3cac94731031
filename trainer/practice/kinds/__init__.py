"""The kinds of drill that come with Hexspoke."""

from trainer.practice.kind import Kind
from trainer.practice.kinds import conversions, glyphs, programming, school

BUILT_IN: list[Kind] = [*glyphs.KINDS, *conversions.KINDS, *school.KINDS, *programming.KINDS]
