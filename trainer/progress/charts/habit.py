"""Keeping it up: a calendar of practice, and how much is still there after days away."""

from bisect import bisect_right
from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import plural
from trainer.progress import wording
from trainer.progress.answers import Answers
from trainer.progress.estimates import Estimate

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WEEKS = 15
#: The fewest answers for each shade, and its name.
_SHADES = {1: "1–19", 20: "20–49", 50: "50–99", 100: "100+"}
#: Later answers show relearning more than remembering.
AT_A_BREAK = 10
#: Each group's shortest gap in days, and its name.
GAPS = {1: "1", 2: "2–3", 4: "4–7", 8: "8–14", 15: "15+"}


def calendar(answers: Counter[date], games: Counter[date], today: date) -> Chart:
    name, title, days = "calendar", "Calendar of practice", sorted(answers | games)
    if not days:
        return Chart(name, title, "Any drill or game will fill in today.")
    # After a long absence, an empty calendar would say less than the last one with anything on it.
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
        _draw_calendar, monday=monday, levels=levels, played=[bool(games[day]) for day in shown]
    )
    key = "Answers a day in every drill, with help or without. A dot marks a day with a game."
    return Chart(name, title, caption, numbers, drawing, (300, 180), key)


def _draw_calendar(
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


def around_breaks(answers: Answers, since: int) -> dict[str, tuple[Answers, Answers]]:
    """By length of break: the last answers before it, and the first ones after."""
    starts = [0, *(np.flatnonzero(np.diff(answers.day)) + 1).tolist(), len(answers)]
    before, after = defaultdict[int, list[int]](list), defaultdict[int, list[int]](list)
    for previous, start, end in zip(starts, starts[1:], starts[2:], strict=False):
        if answers.day[start] >= since:
            group = bisect_right(list(GAPS), answers.day[start] - answers.day[previous]) - 1
            before[group] += range(max(previous, start - AT_A_BREAK), start)
            after[group] += range(start, min(end, start + AT_A_BREAK))
    return {
        name: (answers[np.array(before[group])], answers[np.array(after[group])])
        for group, name in enumerate(GAPS.values())
        if group in after
    }


def retention(answers: Answers, since: int) -> Chart:
    name, title, breaks = "retention", "After days away", around_breaks(answers, since)
    if not breaks:
        return Chart(name, title, "Come back on another day to see how much has stuck.")
    longest, (before, after) = list(breaks.items())[-1]
    caption = (
        f"After {longest} day{'' if longest == '1' else 's'} away, you got "
        f"{wording.percent(after.accuracy.value)} right on coming back, "
        f"against {wording.percent(before.accuracy.value)} just before."
    )
    numbers = Numbers(
        ("Days away", "Right before", "Right after", "Likely range after"),
        [
            (
                gap,
                *(f"{run.correct} of {len(run)}" for run in runs),
                wording.interval(runs[1].accuracy, wording.percent),
            )
            for gap, runs in breaks.items()
        ],
    )
    drawing = partial(
        _draw_retention,
        breaks={gap: [run.accuracy for run in runs] for gap, runs in breaks.items()},
    )
    key = f"The last {AT_A_BREAK} answers before each break, and the first {AT_A_BREAK} after it."
    return Chart(name, title, caption, numbers, drawing, key=key)


def _draw_retention(figure: "Figure", palette: Palette, breaks: dict[str, list[Estimate]]) -> None:
    axes, gaps = figure.add_subplot(xlabel="Days away"), list(GAPS.values())
    for side, (label, colour, marker) in enumerate(
        [("Before", palette.quiet, "s"), ("Coming back", palette.main, "o")]
    ):
        xs = [gaps.index(gap) + 0.26 * (side - 0.5) for gap in breaks]
        estimates = [pair[side] for pair in breaks.values()]
        elements.band(axes, xs, estimates, colour, joined=False, marker=marker, label=label)
    axes.set_xticks(range(len(gaps)), gaps)
    axes.set_xlim(-0.5, len(gaps) - 0.5)
    elements.percent_axis(axes)
    elements.legend(figure)
