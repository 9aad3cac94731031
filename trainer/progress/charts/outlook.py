"""The fitted practice curve, carried on to the forecast."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import seconds
from trainer.progress import wording
from trainer.progress.answers import Trend
from trainer.progress.forecast import FEWEST_ANSWERS, Curve, practice_curve
from trainer.progress.profile import Profile

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def range_words(left: tuple[int, int]) -> str:
    fewest, most = left
    return f"{fewest:,} to {most:,} more answers" if fewest else f"up to {most:,} more answers"


def forecast(profile: Profile) -> Chart:
    name, title = "forecast", "Where your time is heading"
    curve, trend = practice_curve(profile.ever), Trend.of(profile.ever)
    if not (curve and trend and trend.quicker > 0):
        needs = f"This needs {FEWEST_ANSWERS} right answers, and times that are still falling."
        return Chart(name, title, needs)
    done, left, fluent = len(profile.ever), profile.left, None
    gain = wording.percent(curve.law.gain)
    caption = f"Each time that you double your practice, you take {gain} less time"
    if left:
        caption += f", so expect to be fluent in {range_words(left)}"
        fluent = done + left[0], done + left[1]
    numbers = np.array([*curve.numbers, *(fluent or ())])
    medians = [*map(seconds, curve.seconds), None, None]
    fitted = zip(*(curve.law.at(numbers, side) for side in (0, -1, 1)), strict=True)
    rows = Numbers(
        ("Answer", "Typical time", "Curve", "Likely range"),
        [
            (f"{number:,.0f}", median, seconds(mid), f"{seconds(low)} to {seconds(high)}")
            for number, median, (mid, low, high) in zip(numbers, medians, fitted, strict=False)
        ],
    )
    drawing = partial(_draw, curve=curve, done=done, fluent=fluent, target=profile.target)
    key = "From all your answers to this drill, whatever the period."
    return Chart(name, title, f"{caption}.", rows, drawing, key=key)


def _draw(
    figure: "Figure",
    palette: Palette,
    curve: Curve,
    done: int,
    fluent: tuple[int, int] | None,
    target: float | None,
) -> None:
    axes = figure.add_subplot(xlabel="Answers given")
    end = fluent[1] if fluent else done
    whole, past = (np.geomspace(curve.numbers[0], last, 60) for last in (end, done))
    low, high = curve.law.at(whole, -1), curve.law.at(whole, 1)
    axes.fill_between(whole, low, high, color=palette.main, alpha=0.2, linewidth=0)
    axes.plot(past, curve.law.at(past), color=palette.main, label="Curve")
    axes.plot(curve.numbers, curve.seconds, "o", color=palette.ink, markersize=3)
    if target:
        axes.axhline(target, color=palette.good, linestyle="--", linewidth=1.2, label="Goal")
    if fluent:
        future = np.geomspace(done, end, 30)
        axes.plot(future, curve.law.at(future), ":", color=palette.main)
        axes.axvspan(*fluent, color=palette.accent, alpha=0.22, linewidth=0, label="Fluent")
    axes.set_xlim(0, end * 1.04)
    elements.seconds_axis(axes)
    elements.count_axis(axes)
    elements.legend(figure)
