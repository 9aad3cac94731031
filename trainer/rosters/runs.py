"""Several pupils on a line, as in a sentence or an email: "Ann Lee, Bo Ek and Cy Oh"."""

import re
from collections.abc import Iterable, Sequence

from trainer.rosters import words
from trainer.rosters.cells import find_email, key, looks_like_name, tidy
from trainer.rosters.headings import SEARCHED_ROWS, find_headings, meaning
from trainer.rosters.model import Row
from trainer.rosters.names import take_apart

_AND = re.compile(rf"(?:^|\s)(?:{'|'.join(words.AND)})\s")
_SAMPLED = 20


def only_line(cells: Iterable[str], separator: str) -> list[str]:
    """The pupils of a list that has one line; empty if the line is one pupil, or headings."""
    listed = _filled(cells)
    parts = _without_and(listed)
    first = Row(1, tuple(map(tidy, parts[:_SAMPLED])))
    wrong_separator = len(listed) == 1 and re.search(r"[\t;|,]", listed[0])
    if wrong_separator or len(parts) < 2 or find_headings([first]):
        return []
    whole = all(" " in cell for cell in first.cells)
    if separator == "," and len(parts) == 2:
        # "García López, José Luis" is one pupil.
        whole = whole and all(map(find_email, first.cells))
    several = len(parts) > 2 and key(parts[-1]) not in words.SUFFIX
    named = all(looks_like_name(take_apart(cell).name) for cell in first.cells)
    return parts if named and (whole or several) else []


def recipients(line: str) -> list[str]:
    """The entries of an email's "To" line; empty if the line is not one.

    >>> recipients('"Ek, Al" <al@x.org>; cy@x.org, Bo <bo@x.org>')
    ['"Ek, Al" <al@x.org>', 'cy@x.org', 'Bo <bo@x.org>']
    """
    if len(re.findall(r"@[\w.-]+>", line)) < 2:
        return []
    parted = re.sub(r"(@[\w.-]+>?)[\s,;]+", "\\1\n", re.sub(r"(?i)^(to|b?cc):\s*", "", line))
    return _filled(parted.split("\n"))


def one_to_a_line(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Breaks up lines of whole names, as under a title or in a paragraph, unless it is a table."""
    if len(lines) > SEARCHED_ROWS:
        return lines
    split = {number: _without_and(_filled(re.split("[,;](?: |$)", text))) for number, text in lines}
    runs = {number: parts for number, parts in split.items() if _are_whole_names(parts)}
    if all(len(parts) < 3 for parts in runs.values()) or _is_table(list(split.values())):
        return lines
    return [(number, part) for number, text in lines for part in runs.get(number, [text])]


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _without_and(parts: list[str]) -> list[str]:
    """
    >>> _without_and(["Ann", "Bo and Cy"]), _without_and(["Ann", "Bo", "and Cy"])
    (['Ann', 'Bo', 'Cy'], ['Ann', 'Bo', 'Cy'])
    """
    return parts[:-1] + _filled(_AND.split(parts[-1], 1)) if parts else []


def _are_whole_names(parts: list[str]) -> bool:
    names = [take_apart(tidy(part)).name for part in parts[:_SAMPLED]]
    return bool(names) and all(" " in name and looks_like_name(name) for name in names)


def _is_table(rows: Sequence[list[str]]) -> bool:
    """It has headings, or a column that is the same all the way down, such as their teacher."""
    wide = [row for row in rows if row[1:]]
    if any(meaning(tidy(cell)) for row in wide for cell in row[:_SAMPLED]):
        return True
    return len(wide) > 1 and any(len(set(column)) == 1 for column in zip(*wide, strict=False))
