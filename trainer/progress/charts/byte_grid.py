"""All 256 bytes, by how often each was read rightly."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import plural
from trainer.progress import wording
from trainer.progress.history import Marked

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DIGITS = "0123456789ABCDEF"
_UNASKED, _RIGHT, _MENDED, _MISSED = range(4)


def byte_grid(latest: list[Marked], source: str) -> Chart:
    """`latest` are answers to the 8-bit drill called `source`, newest first."""
    name, title = "bytes", "The 256 bytes"
    asked = Counter(answer.item for answer in latest)
    missed = Counter(answer.item for answer in latest if not answer.correct)
    last_right = {answer.item: answer.correct for answer in reversed(latest)}

    def level(byte: str) -> int:
        if not asked[byte]:
            return _UNASKED
        return _MISSED if not last_right[byte] else _MENDED if missed[byte] else _RIGHT

    rows = [[high + low for low in DIGITS] for high in DIGITS]
    met = [byte for row in rows for byte in row if asked[byte]]
    if not met:
        return Chart(name, title, "Practise “Read the byte” for glyphs, or a conversion at 8 bits.")
    open_ = sorted((byte for byte in met if not last_right[byte]), key=lambda byte: -missed[byte])
    caption = f"You were asked {plural(len(met), 'different byte')}, and "
    if len(open_) > 3:
        caption += f"missed {len(open_)} of them last time, such as {wording.listed(open_[:3])}."
    else:
        caption += f"last time you missed {wording.listed(open_ or ['none'])}."
    numbers = Numbers(
        ("Byte", "Asked", "Missed", "Last time"),
        [(b, asked[b], missed[b], "right" if last_right[b] else "missed") for b in met],
    )
    drawing = partial(_draw, levels=[[level(byte) for byte in row] for row in rows])
    key = f"From your latest {plural(len(latest), 'answer')} in “{source}”."
    return Chart(name, title, caption, numbers, drawing, (300, 330), key)


def _draw(figure: "Figure", palette: Palette, levels: list[list[int]]) -> None:
    axes = figure.add_subplot(aspect="equal", xlabel="Low digit", ylabel="High digit")
    colours = [palette.line, palette.shades[2], palette.shades[1], palette.warnings[2]]
    elements.grid(axes, levels, colours, palette, columns=DIGITS, rows=DIGITS)
    for level, marker, ink in ((_MENDED, ".", palette.ink), (_MISSED, "x", palette.panel)):
        cells = [(x, y) for y, row in enumerate(levels) for x in range(16) if row[x] == level]
        axes.plot([x for x, _ in cells], [y for _, y in cells], marker, color=ink, markersize=6)
    labels = ("Not asked", "Always right", "Missed before (•)", "Missed last time (×)")
    elements.legend(figure, dict(zip(labels, colours, strict=True)), columns=2)
