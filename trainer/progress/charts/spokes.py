"""Which spoke, or bit, is missed most."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from game.glyph import HUB, REACH, SPOKES
from trainer.core.pages import plural
from trainer.progress import wording
from trainer.progress.charting import Chart, Palette, Table
from trainer.progress.charts.confusions import digits_read
from trainer.progress.estimates import share
from trainer.progress.standing import Standing

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def spokes(standing: Standing) -> Chart:
    thing = "spoke" if standing.in_glyphs else "bit"
    name, title = "spokes", f"The {thing} missed most"
    there, missed, added = Counter[int](), Counter[int](), Counter[int]()
    for (place, shown, read), count in digits_read(standing.latest).items():
        for bit in (1, 2, 4, 8):
            # A number of two bytes is read as two glyphs.
            weight = bit << 4 * (place % 2)
            there[weight] += count * bool(shown & bit)
            missed[weight] += count * bool(shown & ~read & bit)
            added[weight] += count * bool(read & ~shown & bit)
    rates = {bit: missed[bit] / count for bit, count in there.items() if count}
    if not rates:
        return Chart(name, title, f"This needs an answer about a value with a {thing} in it.")

    names = {
        spoke.bit: f"{spoke.bit:X} ({spoke.place})" if standing.in_glyphs else f"hex {spoke.bit:X}"
        for spoke in SPOKES
    }
    # By the lower end of its interval, so that one miss in one try does not beat ten in twelve.
    worst = max(rates, key=lambda bit: share(missed[bit], there[bit]).low)
    reading = f"You have not left out a single {thing}."
    if missed[worst]:
        reading = (
            f"You leave out the {thing} worth {names[worst]} most: "
            f"{missed[worst]:,} of the {plural(there[worst], 'time')} that it was there."
        )
    table = Table(
        (thing.capitalize(), "There", "Left out", "Added when absent"),
        [(names[bit], there[bit], missed[bit], added[bit]) for bit in sorted(there)],
    )
    drawing = partial(_draw, rates=rates, worst=worst if missed[worst] else 0)
    key = f"How often each was left out, in your latest {plural(len(standing.latest), 'answer')}."
    return Chart(name, title, reading, table, drawing, (300, 230), key)


def _draw(figure: "Figure", palette: Palette, rates: dict[int, float], worst: int) -> None:
    from matplotlib.patches import Circle

    axes = figure.add_subplot(aspect="equal", xlim=(-80, 80), ylim=(61, -61))
    axes.set_axis_off()
    axes.add_patch(Circle((0, 0), HUB + 1, fill=False, color=palette.ink, linewidth=6, zorder=3))
    for spoke in SPOKES:
        x, y = spoke.point(REACH)
        if spoke.bit not in rates:
            axes.plot(x, y, "o", color=palette.line, markersize=8)
            continue
        is_worst = spoke.bit == worst
        colour = palette.bad if is_worst else palette.ink
        hub_x, hub_y = spoke.point(HUB + 3)
        axes.plot([hub_x, x], [hub_y, y], color=colour, linewidth=9, solid_capstyle="round")
        x, y = spoke.point(REACH + 9)
        axes.text(
            x * (0.6 if abs(y) > REACH / 2 else 1.03),
            y * 1.06,
            f"{spoke.bit:X}: {wording.percent(rates[spoke.bit])}",
            color=colour,
            weight="bold" if is_worst else "normal",
            ha="right" if x < 0 else "left",
            va="center",
            in_layout=False,
        )
