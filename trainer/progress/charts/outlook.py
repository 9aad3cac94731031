"""The fitted practice curve, carried on to the forecast."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.progress import wording
from trainer.progress.forecast import FEWEST_ANSWERS, Curve, Doubt, practice_curve
from trainer.progress.headlines import range_words
from trainer.progress.profile import Profile

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_NO_CURVE = {
    Doubt.TOO_FEW: f"This needs {FEWEST_ANSWERS} right answers that were timed.",
    Doubt.NO_TREND: "Your times show no clear trend, so no curve is drawn through them.",
    Doubt.LEVELLED: "Your times seem to have levelled off, so a falling curve no longer fits them.",
}


def forecast(profile: Profile) -> Chart:
    name, title, curve = "forecast", "Practice curve and forecast", practice_curve(profile.ever)
    if isinstance(curve, Doubt):
        return Chart(name, title, _NO_CURVE[curve])
    done, left, fluent = len(profile.ever), profile.left, None
    caption = f"Each doubling of practice takes {wording.percent(curve.law.gain)} off your time"
    if isinstance(left, tuple) and left[1]:
        caption += f", so expect to be fluent in {range_words(left)}"
        fewest, most = wording.about(*left)
        fluent = done + fewest, done + most
    numbers = np.array([*curve.numbers, *(fluent or ())])
    medians = [*map(wording.seconds, curve.seconds), None, None]
    fitted = zip(*(curve.law.at(numbers, side) for side in (0, -1, 1)), strict=True)
    rows = Numbers(
        ("Answer", "Median time", "Curve", "Curve’s 95% band"),
        [
            (f"{number:,.0f}", median, wording.seconds(mid), f"{low:.2f} s to {high:.2f} s")
            for number, median, (mid, low, high) in zip(numbers, medians, fitted, strict=False)
        ],
    )
    drawing = partial(_draw, curve=curve, done=done, fluent=fluent, target=profile.target)
    key = "Fitted to all your answers, whatever the period."
    if fluent and profile.target:
        key += " Fluency tends to come soon after the curve meets the target."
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
        axes.axhline(target, color=palette.good, linestyle="--", linewidth=1.2, label="Target")
    if fluent:
        future = np.geomspace(done, end, 30)
        axes.plot(future, curve.law.at(future), ":", color=palette.main)
        axes.axvspan(*fluent, color=palette.accent, alpha=0.22, linewidth=0, label="Fluent")
    axes.set_xlim(0, end * 1.04)
    elements.seconds_axis(axes)
    elements.count_axis(axes)
    elements.legend(figure)
