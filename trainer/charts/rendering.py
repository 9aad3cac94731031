"""Turns a drawing into a file. It runs in a worker, since matplotlib is not thread-safe."""

import io
import re
import textwrap
import warnings
from typing import Any

from trainer.charts.chart import PALETTES, POINTS_PER_INCH, Drawing, Palette

_PNG_DPI = 288
_TITLE_LINE = 18
# Text is measured in DejaVu, which is wider than any of these, and shown in the page's font.
_PAGE_FONTS = {
    "'DejaVu Sans Mono'": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono'",
    "'DejaVu Sans'": "system-ui, 'Segoe UI', Inter, 'DejaVu Sans'",
}


def render(drawing: Drawing, size: tuple[int, int], theme: str, suffix: str, title: str) -> bytes:
    """With a title, it is a file to keep. Without, it takes the background of its page."""
    import matplotlib.style
    from matplotlib.figure import Figure

    palette, file = PALETTES[theme], io.BytesIO()
    title_lines = textwrap.wrap(title, size[0] // 8)
    width, height = size[0], size[1] + _TITLE_LINE * len(title_lines)
    with matplotlib.style.context(["default", _house_style(palette)]), warnings.catch_warnings():
        # A plug-in may name its parts in any script. The browser has fonts for them.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure = Figure((width / POINTS_PER_INCH, height / POINTS_PER_INCH), layout="constrained")
        drawing(figure, palette)
        if title_lines:
            figure.suptitle("\n".join(title_lines), x=0.02, ha="left")
        if suffix == "png":
            figure.savefig(file, format="png", dpi=_PNG_DPI, metadata={"Software": None})
            return file.getvalue()
        unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(file, format="svg", metadata=unsigned, transparent=not title)
    return _without_css(file.getvalue().decode()).encode()


def _house_style(palette: Palette) -> dict[str, Any]:
    return {
        "font.size": 11.5,
        "font.sans-serif": ["DejaVu Sans"],
        "font.monospace": ["DejaVu Sans Mono"],
        "text.color": palette.ink,
        "text.parse_math": False,
        "figure.facecolor": palette.panel,
        "figure.titlesize": 12,
        "figure.titleweight": "bold",
        "axes.facecolor": "none",
        "axes.edgecolor": palette.quiet,
        "axes.labelcolor": palette.quiet,
        "axes.titlesize": "medium",
        "axes.titlelocation": "left",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.spines.left": False,
        "axes.grid": True,
        "axes.grid.axis": "y",
        "axes.axisbelow": True,
        "axes.formatter.useoffset": False,
        "grid.color": palette.line,
        "xtick.color": palette.quiet,
        "ytick.color": palette.quiet,
        "ytick.major.size": 0,
        "lines.color": palette.main,
        "lines.linewidth": 2,
        "lines.markersize": 4.5,
        "legend.frameon": False,
        "legend.fontsize": 11,
        "legend.handlelength": 1.2,
        "legend.handletextpad": 0.4,
        "legend.columnspacing": 1,
        "legend.borderpad": 0,
        "legend.borderaxespad": 0.2,
        "svg.fonttype": "none",
        "svg.hashsalt": "hexspoke",
    }


def _without_css(svg: str) -> str:
    """The same picture in presentation attributes, which the strict CSP allows."""

    def attributes(style: re.Match[str]) -> str:
        rules = (rule.split(":", 1) for rule in style[1].split(";") if rule.strip())
        written = "".join(f' {name.strip()}="{value.strip()}"' for name, value in rules)
        for measured, shown in _PAGE_FONTS.items():
            written = written.replace(measured, shown)
        return written

    svg = re.sub(r"<!DOCTYPE[^>]*>\s*|<style.*?</style>", "", svg, flags=re.DOTALL)
    svg = svg.replace("<svg ", '<svg stroke-linejoin="round" ', 1)
    return re.sub(r' style="([^"]*)"(?=[^<>]*>)', attributes, svg)
