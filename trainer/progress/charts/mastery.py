"""Which values, or other parts of a skill, the learner is fluent in."""

import textwrap
from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from trainer.charts import Chart, Numbers, Palette, elements
from trainer.core.pages import plural
from trainer.progress import wording
from trainer.progress.profile import Profile

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_TILES = 24


class State(IntEnum):
    UNMET = 0
    MISSED = 1
    LEARNING = 2
    FLUENT = 3

    @property
    def label(self) -> str:
        return ("not met", "missed", "learning", "fluent")[self]


class Tile(NamedTuple):
    part: str
    state: State


def mastery(profile: Profile) -> Chart:
    parts = sorted(profile.parts) if profile.in_digits else profile.parts
    states = {part: State.LEARNING for part in parts if profile.skill.part(part).count}
    states |= dict.fromkeys(profile.missed_parts, State.MISSED)
    states |= dict.fromkeys(profile.fluent_parts, State.FLUENT)
    tiles = [Tile(part, states.get(part, State.UNMET)) for part in parts]
    word = profile.part_word
    title = "The 16 values" if profile.in_digits else "The parts of this drill"
    if not tiles:
        return Chart("mastery", title, "This drill has no separate parts to show.")

    unmet = f", and have {len(parts) - len(states)} still to meet" * (len(states) < len(parts))
    caption = f"You are fluent in {len(profile.fluent_parts)} of {plural(len(parts), word)}{unmet}."
    tracks = (profile.skill.part(part) for part in parts)
    numbers = Numbers(
        (word.capitalize(), "State", "Right in a row", "Time for one digit"),
        [
            (
                tile.part,
                tile.state.label,
                track.streak,
                track.pace and wording.seconds(track.pace / 1000),
            )
            for tile, track in zip(tiles, tracks, strict=True)
        ],
    )
    key = "As things stand now, whatever the period."
    if profile.in_digits:
        return Chart(
            "mastery", title, caption, numbers, partial(_draw_values, tiles=tiles), (300, 290), key
        )
    if len(tiles) > _MOST_TILES:
        tiles = sorted(tiles, key=lambda tile: tile.state or len(State))[:_MOST_TILES]
        key += f" Only the weakest {_MOST_TILES} are drawn."
    size = 300, 12 + 30 * len(tiles)
    return Chart("mastery", title, caption, numbers, partial(_draw_parts, tiles=tiles), size, key)


def _colours(palette: Palette) -> list[str]:
    return [palette.line, palette.warnings[1], palette.shades[0], palette.shades[2]]


def _ink(palette: Palette, state: State) -> str:
    return {State.FLUENT: palette.panel, State.UNMET: palette.quiet}.get(state, palette.ink)


def _draw_values(figure: "Figure", palette: Palette, tiles: list[Tile]) -> None:
    axes = figure.add_subplot(aspect="equal")
    states = [[tile.state for tile in tiles[row : row + 4]] for row in range(0, 16, 4)]
    elements.grid(axes, states, _colours(palette), palette)
    for value, tile in enumerate(tiles):
        y, x = divmod(value, 4)
        ink = _ink(palette, tile.state)
        elements.glyph(axes, value, x - 0.1, y - 0.11, 0.3, ink)
        axes.text(
            x + 0.25,
            y - 0.1,
            tile.part,
            color=ink,
            size=17,
            family="monospace",
            ha="center",
            va="center",
        )
        axes.text(x, y + 0.4, tile.state.label, color=ink, size=11, ha="center")


def _draw_parts(figure: "Figure", palette: Palette, tiles: list[Tile]) -> None:
    axes = figure.add_subplot()
    elements.grid(axes, [[tile.state] for tile in tiles], _colours(palette), palette)
    for y, tile in enumerate(tiles):
        ink, name = _ink(palette, tile.state), textwrap.shorten(tile.part, 28, placeholder="…")
        axes.text(-0.47, y, name, color=ink, va="center")
        axes.text(0.47, y, tile.state.label, color=ink, va="center", ha="right")
