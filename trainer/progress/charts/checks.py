"""The first check against the latest."""

from functools import partial
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.progress import wording
from trainer.progress.answers import Answers
from trainer.progress.estimates import Estimate
from trainer.progress.trend import Trend

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def first_and_latest(answers: Answers) -> Chart:
    name, title, checks = "checks", "First check against latest", answers.checks
    if not checks:
        return Chart(name, title, "Take a check now and another after some practice.")
    if trend := Trend.of_checks(answers):
        ends = {"First": trend.before, "Latest": trend.after}
        chance = "" if trend.surer or trend.quicker else ", which is within chance"
        caption = f"Y{trend.words[1:]}{chance}."
    else:
        ends = {"First": checks[0]}
        caption = f"You got {checks[0].correct} of {len(checks[0])}: take another later to compare."
    numbers = Numbers(
        ("Check", "Date", "Right", "95% interval", "Median time", "Time’s 95% interval"),
        [
            (
                label,
                wording.day(check.day[-1]),
                f"{check.correct} of {len(check)}",
                wording.interval(check.accuracy, wording.percent),
                check.time and wording.seconds(check.time.value),
                check.time and wording.interval(check.time, wording.seconds),
            )
            for label, check in ends.items()
        ],
    )
    drawing = partial(
        _draw,
        accuracy=[check.accuracy for check in ends.values()],
        time=[check.time for check in ends.values()],
    )
    key = "A check asks the same questions every time, so it is the fair measure."
    return Chart(name, title, caption, numbers, drawing, key=key)


def _draw(
    figure: "Figure", palette: Palette, accuracy: list[Estimate], time: list[Estimate | None]
) -> None:
    left, right = figure.subplots(1, 2)
    _bars(
        left,
        palette,
        "Accuracy",
        {x: (e, wording.percent(e.value)) for x, e in enumerate(accuracy)},
    )
    elements.percent_axis(left)
    _bars(
        right,
        palette,
        "Reading time",
        {x: (e, wording.seconds(e.value)) for x, e in enumerate(time) if e},
    )
    elements.seconds_axis(right)
    right.set_visible(any(time))


def _bars(
    axes: "Axes", palette: Palette, title: str, bars: dict[int, tuple[Estimate, str]]
) -> None:
    for x, (estimate, _) in bars.items():
        axes.bar(x, estimate.value, 0.6, color=palette.mark, alpha=1 if x else 0.55)
        axes.vlines(x, estimate.low, estimate.high, color=palette.ink, linewidth=1.5)
    labels = (
        f"{name}\n{bars[x][1] if x in bars else '–'}" for x, name in enumerate(["First", "Latest"])
    )
    axes.set_xticks([0, 1], list(labels), color=palette.ink)
    axes.set(title=title, xlim=(-0.5, 1.5))
