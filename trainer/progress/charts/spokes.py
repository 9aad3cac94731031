"""Which spoke, or bit, is missed most."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from game.glyph import HUB, REACH, SPOKES
from trainer.charts import Chart, Numbers, Palette
from trainer.core.pages import plural
from trainer.progress import wording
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
            # The bytes of a longer number are counted together.
            weight = bit << 4 * (place % 2)
            there[weight] += count * bool(shown & bit)
            missed[weight] += count * bool(shown & ~read & bit)
            added[weight] += count * bool(read & ~shown & bit)
    rates = {bit: missed[bit] / count for bit, count in there.items() if count}
    if not rates:
        return Chart(name, title, f"This needs an answer about a value with a {thing} in it.")

    names = {
        spoke.bit: f"{spoke.bit:X} ({spoke.place})" if standing.in_glyphs else str(spoke.bit)
        for spoke in SPOKES
    }
    # By the lower end of its interval, so that one miss in one try does not beat ten in twelve.
    worst = max(rates, key=lambda bit: share(missed[bit], there[bit]).low)
    caption = f"You have not left out a single {thing}."
    if missed[worst]:
        caption = (
            f"You leave out the {thing} worth {names[worst]} most: "
            f"{missed[worst]:,} of the {plural(there[worst], 'time')} that it was there."
        )
    numbers = Numbers(
        (thing.capitalize(), "There", "Left out", "Added when absent"),
        [(names[bit], there[bit], missed[bit], added[bit]) for bit in sorted(there)],
    )
    draw = _draw_spokes if standing.in_glyphs else _draw_bits
    drawing = partial(draw, rates=rates, worst=worst if missed[worst] else 0)
    key = f"How often each was left out, in your latest {plural(len(standing.latest), 'answer')}."
    if standing.bits > 8:
        key += " The bytes of a number are counted together."
    return Chart(name, title, caption, numbers, drawing, (300, 230), key)


def _draw_spokes(figure: "Figure", palette: Palette, rates: dict[int, float], worst: int) -> None:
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


def _draw_bits(figure: "Figure", palette: Palette, rates: dict[int, float], worst: int) -> None:
    axes, bits = figure.add_subplot(xlabel="Place value", yticks=[]), sorted(rates, reverse=True)
    colours = [palette.bad if bit == worst else palette.main for bit in bits]
    bars = axes.bar(list(map(str, bits)), [rates[bit] for bit in bits], 0.7, color=colours)
    axes.bar_label(bars, fmt=wording.percent, padding=2, size=11)
    axes.set_ylim(0, 1.15 * max(0.1, *rates.values()))
