import re

from markupsafe import Markup

from trainer.plugins import Block, Figure

from .drill import LETTERS

PEOPLE = ("owner", "group", "others")
HEAD = Markup("<tr><th>Who</th><th>Letters</th><th>Bits</th><th>Octal</th></tr>")
ROW = Markup('<tr data-who="{0}"><th>{0}</th><td>{1}</td><td>{2:03b}</td><td>{2}</td></tr>')


def three_digits(text: str) -> list[int]:
    if not re.fullmatch("[0-7]{3}", text):
        raise ValueError("A mode is three digits from 0 to 7, like 754.")
    return [int(digit) for digit in text]


def mode(block: Block) -> Figure:
    digits = block.get("octal", three_digits)
    rows = (ROW.format(who, LETTERS[n], n) for who, n in zip(PEOPLE, digits, strict=True))
    html = Markup("<table>{}{}</table>").format(HEAD, Markup().join(rows))
    return Figure(html, {who: f'[data-who="{who}"]' for who in PEOPLE})
