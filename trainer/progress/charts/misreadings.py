"""Refused moves, game by game."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.progress import wording
from trainer.progress.charts.curves import FEWEST_JOINED
from trainer.progress.charts.wins import NO_GAMES
from trainer.progress.estimates import Estimate, share
from trainer.progress.results import Result, by_mode

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_POINTS = 12
_IN_A_POINT = 3


class Stretch(NamedTuple):
    """Games `first` to `last` of one mode, counted from 1."""

    first: int
    last: int
    ended: int
    moves: int
    misreadings: int

    @property
    def rate(self) -> Estimate:
        """Per 100 moves, from the share of tries that were refused."""
        refused = share(self.misreadings, self.misreadings + self.moves)
        return Estimate(*(100 * part / (1 - part) for part in refused))


def misreadings(results: list[Result]) -> Chart:
    name, title = "misreadings", "Misreadings per 100 moves"
    modes = {mode: _stretches(games) for mode, games in by_mode(results).items()}
    if not modes:
        return Chart(name, title, NO_GAMES)
    mode, games = next(iter(by_mode(results).items()))
    caption = f"In {mode} games you made {_sum(games, 0, len(games)).rate.value:.1f} per 100 moves."
    if len(games) >= FEWEST_JOINED:
        half = len(games) // 2
        early, late = _sum(games, 0, half), _sum(games, len(games) - half, len(games))
        caption = (
            f"You made {early.rate.value:.1f} per 100 moves in your first {half} {mode} games, "
            f"and {late.rate.value:.1f} in your latest {half}."
        )
    numbers = Numbers(
        ("Games", "Ended", "Moves", "Misread", "Per 100", "95% interval"),
        [
            (
                f"{mode} {run.first}" + f" to {run.last}" * (run.last > run.first),
                wording.day(run.ended),
                run.moves,
                run.misreadings,
                f"{run.rate.value:.1f}",
                wording.interval(run.rate, "{:.1f}".format),
            )
            for mode, runs in modes.items()
            for run in runs
        ],
    )
    key = "A misreading is a move that was refused because the cards did not fit."
    return Chart(name, title, caption, numbers, partial(_draw, modes=modes), key=key)


def _stretches(games: list[Result]) -> list[Stretch]:
    count = min(len(games), _MOST_POINTS, max(FEWEST_JOINED, len(games) // _IN_A_POINT))
    cuts = (len(games) * n // count for n in range(count + 1))
    return [_sum(games, start, end) for start, end in pairwise(cuts)]


def _sum(games: list[Result], start: int, end: int) -> Stretch:
    moves = sum(game.moves for game in games[start:end])
    refused = sum(game.misreadings for game in games[start:end])
    return Stretch(start + 1, end, games[end - 1].day.toordinal(), moves, refused)


def _draw(figure: "Figure", palette: Palette, modes: dict[str, list[Stretch]]) -> None:
    panels = figure.subplots(len(modes), sharey=True, squeeze=False)[:, 0]
    for axes, (mode, runs) in zip(panels, modes.items(), strict=True):
        colour = palette.main if mode == "Classic" else palette.mark
        xs, rates = [(run.first + run.last) / 2 for run in runs], [run.rate for run in runs]
        elements.band(axes, xs, rates, colour, joined=len(runs) >= FEWEST_JOINED)
        axes.set(title=mode, xlim=(0.5, runs[-1].last + 0.5))
        axes.locator_params(axis="y", nbins=3, steps=[1, 2, 5, 10])
        elements.count_axis(axes)
    # A game of two moves has an interval that would flatten all the rest.
    tallest = max(5, *(run.rate.value for runs in modes.values() for run in runs))
    axes.set(xlabel="Games played", ylim=(0, min(axes.get_ylim()[1], 2 * tallest)))
