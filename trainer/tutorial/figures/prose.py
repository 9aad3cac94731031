"""Words with notes in the margin."""

from markupsafe import Markup

from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.markup import inline


def aside(block: Block) -> Figure:
    html = Markup('<p class="aside">{}</p>').format(block.get("text", inline))
    return Figure(html, {"text": ".aside"})
