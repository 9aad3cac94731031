"""How a whole class is getting on at one kind of drill: the page, and its pictures."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import quantiles
from typing import TYPE_CHECKING

from flask import Response, render_template, request

from trainer.charts import Chart, Numbers, Palette, elements, send_chart
from trainer.classroom import enrolments
from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.chart_data import ChartData, Stretch, drilled
from trainer.classroom.enrolments import Member
from trainer.core.errors import not_found
from trainer.core.limits import queued
from trainer.core.pages import plural
from trainer.drills.catalogue import kinds
from trainer.marking.summaries import average
from trainer.practice.kind import Kind
from trainer.practice.model import VALUES, Track, kind_key, part_name
from trainer.progress.wording import went

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_CHECKS = "First check against latest"
FEWEST_POINTS = 2
_KEY = "The line is the middle pupil, and the band holds the middle half of the class."
Spread = tuple[float, float, float]
FLUENT, LEARNING, MISSED, UNMET = "fluent", "learning", "missed", "unmet"


@class_pages.get("/charts")
def charts() -> str:
    offered, data = _chosen()
    if data is None:
        return render_template("classroom/charts.html")
    stretches, kind = data.stretches(), kinds().get(data.kind)
    return render_template(
        "classroom/charts.html",
        offered=offered,
        chosen=kind_key(data.kind, data.bits),
        charts=[checks_chart(data), accuracy_chart(stretches), time_chart(stretches)],
        grid=kind and mastery_grid(data, kind),
        counting=kind and data.still_counting(kind),
    )


@class_pages.get("/charts/<any(checks, accuracy, time):name>.<any(svg, png):suffix>")
@queued("charts")
def chart(name: str, suffix: str) -> Response:
    if (data := _chosen()[1]) is None:
        raise not_found("chart")
    if name == "checks":
        return send_chart(checks_chart(data), suffix)
    curve = accuracy_chart if name == "accuracy" else time_chart
    return send_chart(curve(data.stretches()), suffix)


def _chosen() -> tuple[dict[str, tuple[str, int]], ChartData | None]:
    members = enrolments.members(this_class())
    offered = {kind_key(kind, bits): (kind, bits) for kind, bits in drilled(members)}
    chosen = offered.get(request.args.get("kind", "")) or next(iter(offered.values()), None)
    return offered, chosen and ChartData(members, *chosen)


def checks_chart(data: ChartData) -> Chart:
    set_checks = data.set_checks(this_class())
    checks = set_checks or data.own_checks()
    pairs = sorted((first, latest) for first, latest in checks.values() if latest is not None)
    if not pairs:
        return Chart("checks", _CHECKS, "This appears once a pupil has taken this check twice.")
    first, latest = (average(scores) or 0 for scores in zip(*pairs, strict=True))
    caption = (
        f"{sum(after > before for before, after in pairs)} of {plural(len(pairs), 'pupil')} "
        f"did better. The average {went(f'{first}%', f'{latest}%')}."
    )
    if not set_checks:
        caption += " These are checks that pupils chose to take, so they are not on reports."
    rows = [
        (pupil.label, f"{marks.first}%", None if marks.latest is None else f"{marks.latest}%")
        for pupil in data.members
        if (marks := checks.get(pupil.player.id))
    ]
    return Chart(
        "checks",
        _CHECKS,
        caption,
        Numbers(("Pupil", "First attempt", "Latest attempt"), rows),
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
    axes.plot([0, 1], shares, "D--", color=palette.accent, linewidth=2.5, markersize=7)
    axes.set_xticks([0, 1], ["First", "Latest"])
    elements.percent_axis(axes)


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


@dataclass(frozen=True)
class Grid:
    """Pupils by values. It is HTML, not a picture, since names come in every script."""

    parts: list[str]
    #: Each pupil's level at each part.
    rows: list[tuple[Member, list[str]]]

    @property
    def fluent_pupils(self) -> list[int]:
        return [sum(row[n] == FLUENT for _, row in self.rows) for n in range(len(self.parts))]


def mastery_grid(data: ChartData, kind: Kind) -> Grid:
    """By the time that the class allows each pupil, whatever they have chosen for themselves."""
    parts = sorted(VALUES) if set(kind.parts) == set(VALUES) else list(kind.parts)
    skills = data.skills(kind.skill)
    rows = [
        (one, [_level(skills[one.player.id].part(part), one.enrolment.target_ms) for part in parts])
        for one in data.members
    ]
    return Grid([part_name(kind.skill, part) for part in parts], rows)


def _level(track: Track, target_ms: int | None) -> str:
    if track.fluent(target_ms):
        return FLUENT
    if not track.count:
        return UNMET
    return LEARNING if track.streak else MISSED
