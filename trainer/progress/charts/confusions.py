"""What was shown against what was answered."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import plural
from trainer.progress.charts.byte_grid import DIGITS
from trainer.progress.history import Marked

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_VALUE = {digit: value for value, digit in enumerate(DIGITS)}
_PAIRS = 3


class Pair(NamedTuple):
    """Two values, and how often either was taken for the other."""

    low: int
    high: int
    times: int

    @property
    def differing(self) -> int:
        return self.low ^ self.high


def digits_read(answers: list[Marked]) -> Counter[tuple[int, int, int]]:
    """Counts of (place from the right, digit shown, digit read), where the reading is known."""
    return Counter(
        (place, _VALUE[shown], _VALUE[read])
        for answer in answers
        for place, (shown, read) in enumerate(reversed(answer.parts))
        if shown in _VALUE and read in _VALUE
    )


def matrix(answers: list[Marked]) -> list[list[int]]:
    """Counts by [shown][read]."""
    counts = [[0] * 16 for _ in range(16)]
    for (_, shown, read), count in digits_read(answers).items():
        counts[shown][read] += count
    return counts


def worst_pairs(counts: list[list[int]]) -> list[Pair]:
    pairs = (Pair(a, b, counts[a][b] + counts[b][a]) for b in range(16) for a in range(b))
    return sorted((pair for pair in pairs if pair.times), key=lambda pair: -pair.times)[:_PAIRS]


def confusions(counts: list[list[int]], answers: int) -> Chart:
    name, title = "confusions", "Shown against answered"
    if not any(map(any, counts)):
        return Chart(name, title, "This needs an answer that can be read digit by digit.")
    caption = "You have not taken one value for another."
    if pairs := worst_pairs(counts):
        low, high, times = pairs[0]
        caption = (
            f"You mix up {low:X} and {high:X} most: {'twice' if times == 2 else f'{times} times'}."
        )
        if times == 1:
            caption = "You have not mixed up any pair of values more than once."
    numbers = Numbers(
        ("Shown", "Right", "Answered instead (times)"),
        [
            (
                DIGITS[shown],
                row[shown],
                ", ".join(f"{read:X} ({n})" for read, n in enumerate(row) if n and read != shown),
            )
            for shown, row in enumerate(counts)
        ],
    )
    key = (
        "The diagonal is right; each number counts a mix-up. "
        f"From your latest {plural(answers, 'answer')}."
    )
    return Chart(name, title, caption, numbers, partial(_draw, counts=counts), (300, 296), key)


def _draw(figure: "Figure", palette: Palette, counts: list[list[int]]) -> None:
    axes = figure.add_subplot(aspect="equal", xlabel="You answered", ylabel="Shown")
    slips = {(y, x): n for y, row in enumerate(counts) for x, n in enumerate(row) if n and x != y}
    most = max([4, *slips.values()])
    blank, right = 4, 5
    levels = [[right if x == y and counts[y][x] else blank for x in range(16)] for y in range(16)]
    for (y, x), count in slips.items():
        levels[y][x] = level = (4 * count - 1) // most
        axes.text(
            x,
            y + 0.05,
            str(count),
            color=palette.on_shade(level),
            size=(11, 9.5, 6.5, 5)[len(str(count)) - 1],
            ha="center",
            va="center",
            in_layout=False,
        )
    colours = [*palette.warnings, f"{palette.line}80", palette.shades[1]]
    elements.grid(axes, levels, colours, palette, columns=DIGITS, rows=DIGITS)
