"""Learning curves of accuracy and reading time: by practice, by date and by check."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import plural
from trainer.progress import wording
from trainer.progress.answers import Answers, Trend
from trainer.progress.estimates import Estimate

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

#: Fewer points than this stand apart: a line would suggest a trend.
FEWEST_JOINED = 4
UNTIMED = "This needs a right answer that was timed."


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    of: Callable[[Answers], Estimate | None]
    unit: Callable[[float], str]
    key: str


ACCURACY = Measure(
    "accuracy",
    "Accuracy",
    lambda answers: answers.accuracy,
    wording.percent,
    "Bands and whiskers show where the true figure probably lies (95%).",
)
TIME = Measure(
    "time",
    "Reading time",
    lambda answers: answers.time,
    wording.seconds,
    "The median time of right answers. Lower is quicker.",
)


class Point(NamedTuple):
    x: float
    estimate: Estimate
    check: bool
    label: str
    answers: int


def by_practice(answers: Answers, measure: Measure, target: float | None = None) -> Chart:
    def place(run: Answers) -> tuple[float, str]:
        return run.middle, _span(f"{run.number[0]:,}", f"{run.number[-1]:,}")

    practice = answers.practice if measure is ACCURACY else answers.practice.timed
    points = _points(practice.by_practice() + answers.checks, measure, place)
    title = f"{measure.title} by practice"
    if not points:
        return Chart(measure.name, title, UNTIMED)
    trend = Trend.of_practice(answers)
    went = trend and (trend.accuracy_words if measure is ACCURACY else trend.time_words)
    overall = measure.of(answers)
    assert overall
    what = measure.title.lower()
    if trend and went:
        caption = f"From your first {len(trend.before)} answers to your latest, {what} {went}."
    else:
        so_far = plural(len(answers), "answer")
        caption = f"Over {so_far}, your {what} is {measure.unit(overall.value)}."
    return _chart(measure.name, title, caption, measure, points, target, dated=False)


def by_date(answers: Answers, measure: Measure, target: float | None = None) -> Chart:
    def place(run: Answers) -> tuple[float, str]:
        first, last = int(run.day[0]), int(run.day[-1])
        return (first + last) // 2, _span(wording.day(first), wording.day(last))

    points = _points(answers.practice.by_date() + answers.checks, measure, place)
    name, title = f"{measure.name}-by-date", f"{measure.title} by date"
    if len({point.x for point in points}) < 2:
        return Chart(
            name, title, "This needs answers on two different days." if points else UNTIMED
        )
    practice = [point for point in points if not point.check]
    first, *_, last = practice if len(practice) > 1 else points
    caption = (
        f"It was {measure.unit(first.estimate.value)} at first ({first.label}), "
        f"and {measure.unit(last.estimate.value)} most recently ({last.label})."
    )
    return _chart(name, title, caption, measure, points, target, dated=True)


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first} to {last}"


def _points(
    runs: list[Answers], measure: Measure, place: Callable[[Answers], tuple[float, str]]
) -> list[Point]:
    points = []
    for run in runs:
        if estimate := measure.of(run):
            x, label = place(run)
            count = len(run if measure is ACCURACY else run.timed)
            points.append(Point(x, estimate, bool(run.check[0]), label, count))
    return sorted(points, key=lambda point: point.x)


def _chart(
    name: str,
    title: str,
    caption: str,
    measure: Measure,
    points: list[Point],
    target: float | None,
    dated: bool,
) -> Chart:
    numbers = Numbers(
        ("Date" if dated else "Answers", measure.title, "95% interval", "Counted", "From"),
        [
            (
                point.label,
                measure.unit(point.estimate.value),
                wording.interval(point.estimate, measure.unit),
                point.answers,
                "Check" if point.check else "Practice",
            )
            for point in points
        ],
    )
    drawing = partial(_draw, points=points, timed=measure is TIME, target=target, dated=dated)
    return Chart(name, title, caption, numbers, drawing, key="" if dated else measure.key)


def _draw(
    figure: "Figure",
    palette: Palette,
    points: list[Point],
    timed: bool,
    target: float | None,
    dated: bool,
) -> None:
    axes = figure.add_subplot(xlabel="" if dated else "Answers given")
    for check, label, colour, marker in (
        (False, "Practice", palette.main, "o"),
        (True, "Check", palette.accent, "D"),
    ):
        if chosen := [point for point in points if point.check == check]:
            xs, estimates = [p.x for p in chosen], [p.estimate for p in chosen]
            joined = not check and len(chosen) >= FEWEST_JOINED
            elements.band(axes, xs, estimates, colour, joined=joined, marker=marker, label=label)
    if target:
        axes.axhline(target, color=palette.good, linestyle="--", linewidth=1.2, label="Target")
    if timed:
        # One long pause in a small sample must not flatten the curve.
        tallest = max(target or 0.1, *(point.estimate.value for point in points))
        axes.set_ylim(0, min(max(axes.get_ylim()[1], 1.1 * tallest), 1.6 * tallest))
        elements.seconds_axis(axes)
    else:
        elements.percent_axis(axes)
    if dated:
        elements.date_axis(axes, int(points[0].x), int(points[-1].x))
    else:
        margin = max(points[0].answers / 2, (points[-1].x - points[0].x) / 25)
        axes.set_xlim(max(0, points[0].x - margin - 0.5), points[-1].x + margin + 0.5)
        elements.count_axis(axes)
    elements.legend(figure)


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
        _draw_checks,
        accuracy=[check.accuracy for check in ends.values()],
        time=[check.time for check in ends.values()],
    )
    key = "A check covers every part evenly, with no aids, so it is the fair measure."
    return Chart(name, title, caption, numbers, drawing, key=key)


def _draw_checks(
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
        axes.bar(x, estimate.value, 0.6, color=palette.accent, alpha=1 if x else 0.55)
        axes.vlines(x, estimate.low, estimate.high, color=palette.ink, linewidth=1.5)
    labels = (
        f"{name}\n{bars[x][1] if x in bars else '–'}" for x, name in enumerate(["First", "Latest"])
    )
    axes.set_xticks([0, 1], list(labels), color=palette.ink)
    axes.set(title=title, xlim=(-0.5, 1.5))
