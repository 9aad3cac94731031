"""A learner's checks of one topic, from the first to the latest."""

from functools import partial
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette
from trainer.core.pages import seconds
from trainer.progress import wording
from trainer.progress.answers import Answers

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def first_and_latest(answers: Answers) -> Chart:
    name, title, checks = "checks", "First check against latest", answers.checks
    if not checks:
        return Chart(name, title, "Take a check now and another after some practice.")
    first, latest, length = checks[0], checks[-1], len(checks[0])
    caption = f"You got {first.correct} of {length}. Take another check later to compare."
    if checks[1:]:
        caption = (
            f"You got {first.correct} of {length} in your first check, "
            f"and {latest.correct} in your latest."
        )
    numbers = Numbers(
        ("Date", "Right", "Typical time"),
        [
            (
                wording.day(check.day[-1]),
                f"{check.correct} of {length}",
                check.time and seconds(check.time.value),
            )
            for check in checks
        ],
    )
    drawing = partial(_draw, scores=[check.correct for check in checks], length=length)
    key = "A check asks about everything evenly, with no help, so it is the fairest comparison."
    return Chart(name, title, caption, numbers, drawing, key=key)


def _draw(figure: "Figure", palette: Palette, scores: list[int], length: int) -> None:
    last = len(scores) - 1
    axes = figure.add_subplot(ylabel=f"Right, out of {length}", xlim=(-0.8, max(1, last) + 0.8))
    axes.bar_label(axes.bar(range(len(scores)), scores, 0.7, color=palette.main), padding=2)
    axes.set_xticks([0, max(1, last)], ["First", "Latest"])
    axes.set_yticks([0, length])
    axes.set_ylim(0, 1.12 * length)
