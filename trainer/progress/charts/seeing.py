"""From counting to seeing: time against the number of spokes, and the briefest flash."""

from datetime import date
from functools import partial
from statistics import median
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.practice.kind import Kind
from trainer.practice.sight import COUNTABLE, FEWEST, Sight
from trainer.practice.staircase import GLANCE_MS
from trainer.progress import wording

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TITLE = "Counting or seeing?"
_USUAL_COUNTING_MS = 300


def slope(kind: Kind, now: Sight, first: Sight) -> Chart:
    things = f"{COUNTABLE[kind.name]}s"
    lines = {name: one.times for name, one in (("At first", first), ("Now", now)) if one.times}
    if len(now.times) < 2:
        wanted = f"{FEWEST + kind.aided_for} recent right answers"
        return Chart("sight", _TITLE, f"This needs about {wanted}, to many different values.")
    caption = now.words(kind)
    if first.counts and not now.counts and now.ms_per_bit is not None:
        caption = f"At first you counted. {caption}"
    counts = sorted({count for times in lines.values() for count in times})
    numbers = Numbers(
        (f"Number of {things}", *lines),
        [
            (n, *(wording.seconds(ms[n] / 1000) if n in ms else None for ms in lines.values()))
            for n in counts
        ],
    )
    key = (
        "A line that climbs means counting; a flat one means seeing. "
        f"“Now” is your latest {now.answers} answers, less the time spent finding letters."
    )
    drawing = partial(_draw_slope, now=now.times, first=first.times, things=things)
    return Chart("sight", _TITLE, caption, numbers, drawing, key=key)


def _draw_slope(
    figure: "Figure", palette: Palette, now: dict[int, float], first: dict[int, float], things: str
) -> None:
    axes = figure.add_subplot(xlabel=f"Number of {things}")

    def line(times: dict[int, float], style: str, colour: str, label: str) -> None:
        axes.plot(list(times), [ms / 1000 for ms in times.values()], style, c=colour, label=label)

    if first:
        line(first, "s--", palette.accent, "At first")
    else:
        fewest = min(now)
        counting = {n: now[fewest] + _USUAL_COUNTING_MS * (n - fewest) for n in now}
        line(counting, ":", palette.quiet, "Someone counting")
    line(now, "o-", palette.main, "Now" if first else "You")
    axes.locator_params(axis="x", nbins=9, integer=True)
    elements.seconds_axis(axes)
    elements.legend(figure)


def flashes(thresholds: list[tuple[date, int | None]]) -> Chart:
    """From each finished flash drill's day and result, oldest first."""
    name, title = "flash", "The briefest flash"
    by_day: dict[int, list[int | None]] = {}
    for day, ms in thresholds:
        by_day.setdefault(day.toordinal(), []).append(ms)
    found = {day: median(filter(None, each)) for day, each in by_day.items() if any(each)}
    if not found:
        return Chart(name, title, "No flash was long enough yet. Practise, then try again.")
    days = sorted(found)
    caption = f"You read four in five from a flash of {found[days[-1]]:.0f} ms"
    if len(days) > 1:
        caption += f", against {found[days[0]]:.0f} ms at first"
    if thresholds[-1][1] is None:
        caption = f"Your latest drill found no flash long enough. Before it, y{caption[1:]}"
    numbers = Numbers(
        ("Date", "Drills", "Briefest flash"),
        [
            (wording.day(day), len(each), f"{found[day]:.0f} ms" if day in found else "not found")
            for day, each in by_day.items()
        ],
    )
    key = "Lower is better. Under the dashed line, there is no time to count a byte."
    drawing = partial(_draw_flashes, found={day: found[day] for day in days})
    return Chart(name, title, f"{caption}.", numbers, drawing, key=key)


def _draw_flashes(figure: "Figure", palette: Palette, found: dict[int, float]) -> None:
    axes = figure.add_subplot()
    axes.plot(list(found), list(found.values()), "o-", color=palette.main, label="You")
    label = f"{GLANCE_MS} ms: too brief to count"
    axes.axhline(GLANCE_MS, color=palette.good, linestyle="--", linewidth=1.2, label=label)
    axes.set_ylim(0, 1.12 * max(GLANCE_MS, *found.values()))
    axes.locator_params(axis="y", nbins=5, steps=[1, 2, 2.5, 5, 10])
    axes.yaxis.set_major_formatter("{x:,.0f} ms")
    elements.date_axis(axes, min(found), max(found))
    elements.legend(figure)
