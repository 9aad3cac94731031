"""A calendar of practice."""

from bisect import bisect_right
from collections import Counter
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import plural
from trainer.progress import wording

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WEEKS = 15
#: The fewest answers for each shade, and its name.
_SHADES = {1: "1–19", 20: "20–49", 50: "50–99", 100: "100+"}


def calendar(answers: Counter[date], games: Counter[date], today: date) -> Chart:
    name, title, days = "calendar", "Calendar of practice", sorted(answers | games)
    if not days:
        return Chart(name, title, "Any drill or game will mark today.")
    # After a long absence, an empty calendar would say less than the last one with marks on it.
    end = max(today, days[-1]) if today - days[-1] < timedelta(weeks=WEEKS - 1) else days[-1]
    monday = end - timedelta(days=end.weekday(), weeks=WEEKS - 1)
    shown = [monday + timedelta(n) for n in range((end - monday).days + 1)]
    last = "today" if days[-1] == today else f"on {wording.day(days[-1].toordinal())}"
    caption = f"You practised on {plural(len(days), 'day')}, most recently {last}."
    numbers = Numbers(
        ("Date", "Answers", "Games"),
        [
            (wording.day(day.toordinal()), answers[day], games[day])
            for day in days[::-1]
            if day >= monday
        ],
    )
    levels = [bisect_right(list(_SHADES), answers[day]) for day in shown]
    drawing = partial(
        _draw, monday=monday, levels=levels, played=[bool(games[day]) for day in shown]
    )
    key = (
        f"Answers a day in every kind of drill, over {WEEKS} weeks. A dot marks a day with a game."
    )
    return Chart(name, title, caption, numbers, drawing, (300, 180), key)


def _draw(
    figure: "Figure", palette: Palette, monday: date, levels: list[int], played: list[bool]
) -> None:
    axes = figure.add_subplot(aspect="equal")
    padded = [*levels, *[None] * (7 * WEEKS - len(levels))]
    elements.grid(
        axes, [padded[day::7] for day in range(7)], [f"{palette.line}80", *palette.shades], palette
    )
    for index, level in enumerate(levels):
        if played[index]:
            axes.plot(*divmod(index, 7), "o", color=palette.on_shade(level - 1), markersize=4)
    sundays = [monday + timedelta(days=6, weeks=week) for week in range(WEEKS)]
    months = {week: f"{day:%b}" for week, day in enumerate(sundays) if day.day <= 7}
    axes.set_xticks(list(months), list(months.values()), family="sans-serif")
    axes.set_yticks([0, 2, 4, 6], ["Mon", "Wed", "Fri", "Sun"], family="sans-serif")
    elements.legend(figure, dict(zip(_SHADES.values(), palette.shades, strict=True)))
