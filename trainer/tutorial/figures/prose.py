"""Words with notes in the margin, and the author's record."""

from markupsafe import Markup

from trainer.progress.author import AUTHOR_WINS
from trainer.tutorial.blocks import Block, Figure
from trainer.tutorial.markup import for_each_reader, inline


def aside(block: Block) -> Figure:
    html = Markup('<p class="aside">{}</p>').format(block.get("text", inline))
    return Figure(html, {"text": ".aside"})


def record(block: Block) -> Figure:
    parts = {f"{win:X}": f'[data-win="{win:X}"]' for win in range(AUTHOR_WINS)}
    return Figure(for_each_reader("tutorial/record.html"), parts)
