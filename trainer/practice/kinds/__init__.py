"""The kinds of drill that come with Hexspoke, in the order in which they are listed.

Checks and numbered worksheets never change. So neither may a kind's parts, the tables that it
draws from, or the order of its draws: add a kind instead.
"""

from trainer.practice.kind import Kind
from trainer.practice.kinds import (
    codes,
    conversions,
    dumps,
    glyphs,
    masks,
    negatives,
    points,
    shifts,
    sizes,
    sums,
)

BUILT_IN: list[Kind] = [
    *glyphs.KINDS,
    *conversions.KINDS,
    sums.Addition(),
    sums.AddThree(),
    shifts.Shift(),
    shifts.ShiftEffect(),
    negatives.TwosComplement(),
    negatives.SignMagnitude(),
    sums.Subtraction(),
    sums.Overflow(),
    shifts.ArithmeticShift(),
    points.FixedPoint(),
    points.FloatingPoint(),
    sizes.Range(),
    sizes.Units(),
    sizes.FileSize(),
    codes.Characters(),
    codes.Colour(),
    masks.Mask(),
    masks.Fields(),
    dumps.Dump(),
    dumps.Files(),
]
