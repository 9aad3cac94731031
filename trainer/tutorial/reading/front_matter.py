"""The optional `name: value` lines between two `---` lines at the top of a lesson."""

import re
from dataclasses import dataclass, field

from trainer.tutorial.blocks import BadLine
from trainer.tutorial.sections import LAST

_FENCED = re.compile(r"\A(\s*---[ \t]*\n)((?:.*\n)*?)(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_LINE = re.compile(r"([\w-]+)\s*:(.*)")


@dataclass
class FrontMatter:
    title: str = ""
    summary: str = ""
    order: float = LAST
    faults: list[BadLine] = field(default_factory=list)


def split_front_matter(text: str) -> tuple[FrontMatter, str]:
    """The rest keeps its line numbers. Other programs' names, such as `tags`, are passed over."""
    front = FrontMatter()
    fenced = _FENCED.match(text)
    if not fenced or not any(map(_LINE.match, fenced[2].split("\n"))):
        return front, text
    for number, written in enumerate(fenced[2].split("\n"), fenced[1].count("\n") + 1):
        if not (line := _LINE.match(written)):
            continue
        name, value = line[1].lower(), re.sub(r"""^(["'])(.*)\1$""", r"\2", line[2].strip())
        if name in ("title", "summary"):
            setattr(front, name, value)
        elif name == "order" and re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]+)?", value):
            front.order = float(value.replace(",", "."))
        elif name == "order":
            front.faults.append(BadLine(number, "“order:” takes a number, like 25."))
    return front, "\n" * fenced[0].count("\n") + text[fenced.end() :]
