"""How much is still there after days away."""

from bisect import bisect_right
from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.progress import wording
from trainer.progress.answers import Answers
from trainer.progress.estimates import Estimate

if TYPE_CHECKING:
    from matplotlib.figure import Figure

#: Later answers show relearning more than remembering.
AT_A_BREAK = 10
#: Each group's shortest gap in days, and its name.
GAPS = {1: "1", 2: "2–3", 4: "4–7", 8: "8–14", 15: "15+"}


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
        f"{wording.percent(after.accuracy.value)} of your first answers right, "
        f"against {wording.percent(before.accuracy.value)} just before."
    )
    numbers = Numbers(
        ("Days away", "Right before", "Right after", "95% interval after"),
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
        _draw, breaks={gap: [run.accuracy for run in runs] for gap, runs in breaks.items()}
    )
    key = f"The last {AT_A_BREAK} answers before each break, and the first {AT_A_BREAK} after it."
    return Chart(name, title, caption, numbers, drawing, key=key)


def _draw(figure: "Figure", palette: Palette, breaks: dict[str, list[Estimate]]) -> None:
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
