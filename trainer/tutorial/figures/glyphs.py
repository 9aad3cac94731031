"""Glyphs: one, many, and one to play with."""

from markupsafe import Markup

from game import Card
from game.glyph import SPOKES
from trainer.practice.figures import glyph
from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.figures.values import byte, byte_list, yes_or_no
from trainer.tutorial.markup import draw, inline

_SPOKES = {f"{spoke.bit:X}": f'[data-bit="{spoke.bit:X}"]' for spoke in SPOKES}
_SIDES = {
    side: ", ".join(_SPOKES[f"{spoke.bit:X}"] for spoke in SPOKES if spoke.side == side)
    for side in ("left", "right")
}
PARTS = {**_SPOKES, **_SIDES, "hub": ".hub, .plug"}


def one_glyph(block: Block) -> Figure:
    weights = 0xFF if block.get("weights", yes_or_no, True) else 0
    plugged = block.get("plugged", yes_or_no, False)
    return Figure(large(glyph(block.get("byte", byte), weights=weights, plugged=plugged)), PARTS)


def large(drawn: Markup) -> Markup:
    return Markup('<div class="large-glyph">{}</div>').format(drawn)


def gallery(block: Block) -> Figure:
    as_cards = block.get("cards", yes_or_no, False)

    def tiles(label: str, value: str) -> list[dict[str, object]]:
        return [
            {
                "code": f"{number:X}",
                "suit": Card(number).suit if as_cards else None,
                "glyph": glyph(number),
                "words": inline(value) if label else "",
            }
            for number in byte_list(label or value)
        ]

    shown = [tile for line in block.each("show", tiles) for tile in line]
    if not shown:
        raise ValueError("This block needs a line like “show: 0-F”.")
    parts = {str(tile["code"]): f'[data-byte="{tile["code"]}"] > span' for tile in shown}
    return Figure(draw("gallery", tiles=shown), parts)


def playground(block: Block) -> Figure:
    start = block.get("byte", byte, 0)
    return Figure(draw("playground", glyph=glyph(start, weights=0xFF, switchable=True)), PARTS)
