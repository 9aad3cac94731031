"""The author's hundred games as a chart, with the reader's own beside them."""

from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from flask import Blueprint, Response

from trainer.accounts.visitor import current_player
from trainer.charts import Chart, Numbers, Palette, elements, send_chart
from trainer.core.limits import queued
from trainer.core.pages import plural
from trainer.play.record import AUTHOR_GAMES_PER_WIN, AUTHOR_WINS, games_per_win, results

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_WIDTH, _HEIGHT = 300, 230
# The plot's edges, in points from the left and from the foot. They are fixed so that the page can
# lay its bands over the bars.
_LEFT, _RIGHT, _FOOT, _TOP = 40, 296, 56, 220
_TICK_LABELS = 20
blueprint = Blueprint("record", __name__)


@blueprint.get("/api/pages/tutorial/record/chart.<any(svg, png):suffix>")
@queued("charts")
def picture(suffix: str) -> Response:
    return send_chart(record_chart(), suffix)


@blueprint.app_template_global()
def record_chart() -> Chart:
    player = current_player()
    games = results(player.id if player else None)
    rounds, since = games_per_win(game.won for game in games if game.as_author_played)
    rounds = rounds[:AUTHOR_WINS]
    waiting = since if len(rounds) < AUTHOR_WINS else 0
    yours = [*rounds, *([f"{waiting} so far"] if waiting else [])]
    rows = [
        (f"{win:X}", author, mine)[: 3 if yours else 2]
        for win, (author, mine) in enumerate(zip_longest(AUTHOR_GAMES_PER_WIN, yours))
    ]
    return Chart(
        "record",
        "Games played for each win",
        f"The author’s first win took {AUTHOR_GAMES_PER_WIN[0]} games. {_yours(rounds, since)}",
        Numbers(("Win", "The author", "You")[: len(rows[0])], rows),
        partial(_draw, rounds=rounds, waiting=waiting),
        (_WIDTH, _HEIGHT),
    )


@blueprint.app_template_global()
def record_bands() -> dict[str, dict[str, float]]:
    """For each win, the SVG rectangle round its bars and its digit."""
    width, height = (_RIGHT - _LEFT) / AUTHOR_WINS, _TOP - _FOOT + _TICK_LABELS
    return {
        f"{win:X}": {
            "x": _LEFT + win * width,
            "y": _HEIGHT - _TOP,
            "width": width,
            "height": height,
        }
        for win in range(AUTHOR_WINS)
    }


def _yours(rounds: list[int], since: int) -> str:
    if rounds:
        return f"Yours took {rounds[0]}."
    if since:
        return f"You have finished {plural(since, 'Classic game')}, with the first win to come."
    return "Finish a Classic game, and your own record will appear beside it."


def _draw(figure: "Figure", palette: Palette, rounds: list[int], waiting: int) -> None:
    axes = elements.fixed_axes(figure, _LEFT, _FOOT, _RIGHT, _TOP)
    axes.set(xlabel="Win, counted in hex from 0", ylabel="Games", xlim=(-0.5, AUTHOR_WINS - 0.5))
    width, shift = (0.42, 0.21) if rounds or waiting else (0.75, 0)
    places = [win - shift for win in range(AUTHOR_WINS)]
    bars = axes.bar(places, AUTHOR_GAMES_PER_WIN, width, color=palette.accent, label="The author")
    if rounds:
        places = [win + shift for win in range(len(rounds))]
        axes.bar(places, rounds, width, color=palette.main, label="You")
    if waiting:
        place = len(rounds) + shift
        axes.bar(place, waiting, width, fill=False, edgecolor=palette.main, label="You, so far")
    elements.legend(figure)
    if not shift:
        axes.bar_label(bars, padding=2, fontsize=9)
    axes.margins(y=0.2)
    axes.locator_params(axis="y", nbins=4, integer=True, steps=[1, 2, 5, 10])
    axes.set_xticks(range(AUTHOR_WINS), [f"{n:X}" for n in range(AUTHOR_WINS)], family="monospace")
