"""Wins, beside the original author's."""

from functools import partial
from typing import TYPE_CHECKING

from trainer.charts import Chart, Numbers, Palette
from trainer.core.pages import plural
from trainer.progress import wording
from trainer.progress.author import AUTHOR_GAMES, AUTHOR_GAMES_PER_WIN, AUTHOR_WINS, games_per_win
from trainer.progress.estimates import share
from trainer.progress.results import Result, by_mode

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NO_GAMES = "Play a game of the solitaire to its end."
_AUTHOR = "The original author"
_MOST_BARS = 32


def win_rate(results: list[Result]) -> Chart:
    name, title = "win-rate", "Win rate"
    records = {
        mode: (sum(g.won for g in games), len(games)) for mode, games in by_mode(results).items()
    }
    if not records:
        return Chart(name, title, NO_GAMES)
    won = [
        f"{wins:,} of {plural(games, mode + ' game')}" for mode, (wins, games) in records.items()
    ]
    records[_AUTHOR] = AUTHOR_WINS, AUTHOR_GAMES
    numbers = Numbers(
        ("Games", "Played", "Won", "Rate", "95% interval"),
        [
            (
                mode,
                games,
                wins,
                wording.percent(wins / games),
                wording.interval(share(wins, games), wording.percent),
            )
            for mode, (wins, games) in records.items()
        ],
    )
    key = "Each bar shows where the true rate probably lies (95%)."
    if "Coached" in records:
        key += " Coached includes short and continued games."
    return Chart(
        name,
        title,
        f"You won {wording.listed(won)}.",
        numbers,
        partial(_draw_rates, records=records),
        key=key,
    )


def _draw_rates(figure: "Figure", palette: Palette, records: dict[str, tuple[int, int]]) -> None:
    axes = figure.add_subplot(xlim=(-0.02, 1.02), ylim=(len(records) - 0.6, -0.65), yticks=[])
    axes.grid(axis="x")
    colours = {"Classic": palette.main, "Coached": palette.mark, _AUTHOR: palette.quiet}
    for y, (mode, (wins, games)) in enumerate(records.items()):
        rate = share(wins, games)
        axes.hlines(y, rate.low, rate.high, color=colours[mode], linewidth=9, alpha=0.4)
        axes.plot(rate.value, y, "o", color=colours[mode], markersize=9, clip_on=False)
        label = f"{mode}: {wins:,} in {games:,}"
        backing = {"color": palette.panel, "pad": 1}
        axes.annotate(label, (0, y), (0, 11), textcoords="offset points", bbox=backing)
    axes.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])


def games_for_each_win(results: list[Result]) -> Chart:
    name, title = "games-per-win", "Games per win"
    rounds, since = games_per_win(game.won for game in results if game.classic)
    if not (rounds or since):
        return Chart(
            name, title, "Play a Classic game to its end. Coached games do not count here."
        )
    if rounds:
        caption = (
            f"You play {(sum(rounds) + since) / len(rounds):.1f} Classic games per win; "
            f"the original author played {AUTHOR_GAMES / AUTHOR_WINS:g}, "
            f"winning {AUTHOR_WINS} in {AUTHOR_GAMES}."
        )
    else:
        caption = (
            f"No win yet in {plural(since, 'Classic game')}; "
            f"the original author’s first took {AUTHOR_GAMES_PER_WIN[0]}."
        )
    first = max(0, len(rounds) - _MOST_BARS)
    yours = dict(enumerate(rounds[first:], first + 1))
    theirs = dict(enumerate(AUTHOR_GAMES_PER_WIN, 1))
    cells: dict[int, object] = {**yours, **({len(rounds) + 1: f"{since} so far"} if since else {})}
    numbers = Numbers(
        ("Win", "Your games", "The author’s games"),
        [(win, cells.get(win), theirs.get(win)) for win in sorted({*cells, *theirs})],
    )
    key = (
        "Games up to and including each win. An outline counts games since your last win. "
        "The author’s wins 1 to 16 are 0 to F in the tutorial."
    )
    return Chart(
        name, title, caption, numbers, partial(_draw_rounds, yours=yours, since=since), key=key
    )


def _draw_rounds(figure: "Figure", palette: Palette, yours: dict[int, int], since: int) -> None:
    top, bottom = figure.subplots(2, sharey=True)
    next_win = max(yours, default=0) + 1
    top.bar(list(yours), list(yours.values()), color=palette.main)
    if since:
        top.bar(next_win, since, fill=False, edgecolor=palette.main, linewidth=1.3)
    top.set(title="You", xlim=(min(yours, default=1) - 0.7, max(AUTHOR_WINS, next_win) + 0.7))
    bottom.bar(range(1, AUTHOR_WINS + 1), AUTHOR_GAMES_PER_WIN, color=palette.quiet)
    bottom.set(title=_AUTHOR, xlabel="Win", xlim=(0.3, AUTHOR_WINS + 0.7))
    for axes in (top, bottom):
        axes.locator_params(axis="x", nbins=5, integer=True, steps=[1, 2, 4, 5, 10])
        axes.locator_params(axis="y", nbins=2, integer=True, steps=[1, 2, 5, 10])
