"""What several drawings share. Call these only from a drawing function."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

import numpy as np

from trainer.charts.chart import POINTS_PER_INCH, Palette

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def fixed_axes(figure: "Figure", left: float, foot: float, right: float, top: float) -> "Axes":
    """With its edges at those points from the left and the foot. A file's title goes above."""
    figure.set_layout_engine("none")
    width, height = figure.get_size_inches() * POINTS_PER_INCH
    return figure.add_axes(
        (left / width, foot / height, (right - left) / width, (top - foot) / height)
    )


def band(
    axes: "Axes",
    xs: Sequence[float],
    estimates: Sequence[tuple[float, float, float]],
    colour: str,
    *,
    joined: bool = True,
    marker: str = "o",
    label: str | None = None,
) -> None:
    """Each (value, low, high) as a point: on a line in a band, or apart with whiskers."""
    values, lows, highs = zip(*estimates, strict=True)
    if joined:
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
    else:
        axes.vlines(xs, lows, highs, color=colour, alpha=0.5, linewidth=2)
    axes.plot(
        xs,
        values,
        color=colour,
        linestyle="-" if joined else "",
        marker=marker,
        markersize=3.5 if joined else 6.5,
        label=label,
        clip_on=False,
        in_layout=False,
    )


def grid(
    axes: "Axes",
    levels: Sequence[Sequence[int | None]],
    colours: Sequence[str],
    palette: Palette,
    *,
    columns: Sequence[str] = (),
    rows: Sequence[str] = (),
) -> None:
    """Cells coloured by their index in `colours`; None is a gap. Cell [y][x] is centred on x, y."""
    from matplotlib.colors import ListedColormap

    cells = np.ma.masked_invalid(np.array(levels, dtype=float))
    axes.grid(False)
    axes.pcolormesh(
        np.arange(cells.shape[1] + 1) - 0.5,
        np.arange(cells.shape[0] + 1) - 0.5,
        cells,
        cmap=ListedColormap(list(colours)),
        vmin=-0.5,
        vmax=len(colours) - 0.5,
        edgecolors=palette.panel,
        linewidth=1,
    )
    axes.invert_yaxis()
    axes.set_xticks(range(len(columns)), columns, family="monospace")
    axes.set_yticks(range(len(rows)), rows, family="monospace")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def legend(figure: "Figure", swatches: dict[str, str] | None = None, columns: int = 4) -> None:
    """Under the chart: everything that has a label, or else `swatches` of label and colour."""
    from matplotlib.patches import Patch

    if swatches:
        handles = [Patch(color=colour, label=label) for label, colour in swatches.items()]
        figure.legend(handles=handles, loc="outside lower center", ncols=columns, handlelength=0.8)
    else:
        figure.legend(loc="outside lower center", ncols=columns)


def percent_axis(axes: "Axes") -> None:
    """For shares from 0 to 1."""
    axes.set_ylim(0, 1.04)
    axes.set_yticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])


def seconds_axis(axes: "Axes") -> None:
    """Call after plotting."""
    axes.set_ylim(0, axes.get_ylim()[1] * 1.05)
    axes.locator_params(axis="y", nbins=5, steps=[1, 2, 5, 10])
    axes.yaxis.set_major_formatter("{x:g} s")


def count_axis(axes: "Axes") -> None:
    """Whole numbers along the bottom."""
    axes.locator_params(axis="x", nbins=4, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
    axes.xaxis.set_major_formatter("{x:,.0f}")


def date_axis(axes: "Axes", first: int, last: int) -> None:
    """Days along the bottom, as `date.toordinal` numbers them."""
    long = last - first > 300
    days = range(first, last + 1, max(1, -(-(last - first + 1) // (3 if long else 4))))
    dates = map(date.fromordinal, days)
    axes.set_xticks(days, [f"{d:%b %Y}" if long else f"{d.day} {d:%b}" for d in dates])
    margin = max(0.5, (last - first) * 0.04)
    axes.set_xlim(first - margin, last + margin)
