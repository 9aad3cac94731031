"""A chart as plain data: all that a page needs, and all that a worker needs to draw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from trainer.charts.palette import Palette

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Drawing = Callable[["Figure", Palette], None]


@dataclass(frozen=True)
class Numbers:
    """The first cell of a row is its heading. A cell of None is left blank."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Chart:
    #: For addresses and file names: lower-case letters and hyphens.
    name: str
    title: str
    #: What it shows, in one sentence. With nothing to draw: what would fill it.
    caption: str
    numbers: Numbers | None = None
    #: A `functools.partial` of a module-level function. None when there is too little to draw.
    drawing: Drawing | None = None
    #: In points. At this width a point is a pixel on a phone; only the height should vary.
    size: tuple[int, int] = (300, 210)
    #: How to read the picture, in small print.
    key: str = ""
