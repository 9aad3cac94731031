"""Each pupil's first check against their latest."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.classroom.assignments.marking import average
from trainer.classroom.charts.records import Records
from trainer.core.pages import plural
from trainer.progress.wording import went

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TITLE = "First check against latest"


def checks_chart(records: Records) -> Chart:
    checks = records.checks()
    taken = [(pupil, checks[pupil.player.id]) for pupil in records.members]
    pairs = sorted((scores[0], scores[-1]) for _, scores in taken if len(scores) > 1)
    if not pairs:
        return Chart("checks", _CHECKS, "This appears once a pupil has taken this check twice.")
    first, latest = (average(scores) for scores in zip(*pairs, strict=True))
    caption = (
        f"{sum(after > before for before, after in pairs)} of {plural(len(pairs), 'pupil')} "
        f"did better. The average {went(f'{first}%', f'{latest}%')}."
    )
    rows = [
        (pupil.label, f"{scores[0]}%", f"{scores[-1]}%" if len(scores) > 1 else None)
        for pupil, scores in taken
        if scores
    ]
    return Chart(
        "checks",
        _CHECKS,
        caption,
        Numbers(("Pupil", "First", "Latest"), rows),
        partial(_draw_checks, pairs=pairs, means=(first, latest)),
        key="A line is a pupil, thicker where several agree. The dashed one is the average.",
    )


def _draw_checks(
    figure: "Figure", palette: Palette, pairs: list[tuple[int, int]], means: tuple[float, float]
) -> None:
    axes = figure.add_subplot(xlim=(-0.2, 1.2))
    for pair, pupils in Counter(pairs).items():
        shares = [score / 100 for score in pair]
        axes.plot([0, 1], shares, color=palette.main, alpha=0.5, linewidth=min(6, pupils))
    shares = [score / 100 for score in means]
    axes.plot([0, 1], shares, "D--", color=palette.mark, linewidth=2.5, markersize=7)
    axes.set_xticks([0, 1], ["First", "Latest"])
    elements.percent_axis(axes)
