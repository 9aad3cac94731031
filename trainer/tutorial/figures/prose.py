"""Words with notes in the margin, and the author's record."""

from markupsafe import Markup

from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.markup import for_each_reader, inline


def aside(block: Block) -> Figure:
    html = Markup('<p class="aside">{}</p>').format(block.get("text", inline))
    return Figure(html, {"text": ".aside"})


def record(block: Block) -> Figure:
    return Figure(for_each_reader("tutorial/record.html"))
