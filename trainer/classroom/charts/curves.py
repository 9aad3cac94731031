"""The class's learning curves: the middle pupil, in a band that holds the middle half."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import quantiles
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.classroom.charts.records import Stretch

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FEWEST_POINTS = 2
_KEY = "The line is the middle pupil, and the band holds the middle half of the class."
Spread = tuple[float, float, float]


def accuracy_chart(stretches: Sequence[Stretch]) -> Chart:
    points = {stretch.last_answer: stretch.shares for stretch in stretches}
    return _curve("accuracy", "Right answers", points, "{:.0%}".format)


def time_chart(stretches: Sequence[Stretch]) -> Chart:
    points = {stretch.last_answer: stretch.seconds for stretch in stretches if stretch.seconds}
    return _curve("time", "Time for a right answer", points, "{:.1f} s".format)


def spread(values: Sequence[float]) -> Spread:
    """The median, then the lower and upper quartiles.

    >>> spread([1, 2, 3, 4, 5]), spread([7])
    ((3.0, 2.0, 4.0), (7, 7, 7))
    """
    if len(values) == 1:
        return values[0], values[0], values[0]
    low, middle, high = quantiles(values, n=4, method="inclusive")
    return middle, low, high


def _curve(
    name: str, title: str, points: dict[int, list[float]], write: Callable[[float], str]
) -> Chart:
    if len(points) < FEWEST_POINTS:
        return Chart(name, title, "This appears once most pupils have practised ten questions.")
    spreads = {answers: spread(values) for answers, values in points.items()}
    first, *_, last = spreads
    caption = (
        f"The middle pupil went from {write(spreads[first][0])} in their first {first} answers "
        f"to {write(spreads[last][0])} by answer {last}."
    )
    numbers = Numbers(
        ("Up to answer", "Pupils", "Middle", "Lower quarter", "Upper quarter"),
        [(n, len(points[n]), *map(write, spreads[n])) for n in spreads],
    )
    drawing = partial(_draw_curve, spreads=spreads, shares=name == "accuracy")
    return Chart(name, title, caption, numbers, drawing, key=_KEY)


def _draw_curve(
    figure: "Figure", palette: Palette, spreads: dict[int, Spread], shares: bool
) -> None:
    axes = figure.add_subplot(xlabel="Practice answers by each pupil")
    elements.band(axes, list(spreads), list(spreads.values()), palette.main)
    elements.count_axis(axes)
    (elements.percent_axis if shares else elements.seconds_axis)(axes)
