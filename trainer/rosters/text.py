"""Text to rows: CSV with any common separator, or names typed one or several to a line."""

import csv
import html
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from trainer.rosters import words
from trainer.rosters.cells import find_email, looks_like_name, take_apart, tidy, tidy_row
from trainer.rosters.headings import SEARCHED_ROWS, find_headings, weight
from trainer.rosters.model import MAX_ROWS, Row, check_size, too_large
from trainer.rosters.words import key

_ALIGNED = "  "  # columns lined up with spaces
_NONE = "\x1f"  # no separator, though a line may still be in quotes
_SEPARATORS = ("\t", ";", "|", ",")
_LONGEST_LINE = 100_000
_AND = re.compile(rf"(?:^|\s)(?:{'|'.join(words.AND)})\s")
_SAMPLED = 20


def split(text: str) -> list[Row]:
    # Web exports leave "O&#39;Neill", whose semicolon would pass for a separator.
    text = re.sub(r"&(?:#0?39|#x27|(?!quot)\w{3,6});", lambda code: html.unescape(code[0]), text)
    lines = re.split(r"\r\r\n|\r\n|[\r\n\x0b\x0c\u2028\u2029]", text.replace(_NONE, ""))
    if max(map(len, lines)) > _LONGEST_LINE:
        raise too_large(f"has a line of more than {_LONGEST_LINE:,} characters")
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip(" \t,;|"))
    filled = list(islice((each for each in numbered if each[1][:3] != "```"), MAX_ROWS + 1))
    check_size(len(filled), 1)
    if filled and (declared := re.match(r'"?sep=(\\t|[^"\w])', filled[0][1], re.IGNORECASE)):
        return _rows(filled[1:], declared[1].replace("\\t", "\t"))
    if len(filled) == 1 and (run := _only_line(filled[0][1])):
        return _rows([(filled[0][0], part) for part in run], _NONE)
    filled = _one_to_a_line(_unwrap(filled))
    separator, headed = _choose_separator(filled)
    rows = _rows(filled, separator)
    # A comma and a space, outside quotes, were typed by hand.
    typed = text.count(", ") > sum(cell.count(", ") for row in rows for cell in row.cells)
    return list(map(_rejoin_name, rows)) if separator == "," and typed and not headed else rows


def _unwrap(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Undoes the quotes and padding of a list opened with the wrong separator and saved."""
    start = [(number, line[:1000]) for number, line in lines[:SEARCHED_ROWS]]
    quoted_twice = any('""' in line for _, line in start)
    for outer in ",;":
        for number, cells in _records(start, outer):
            wrapped = quoted_twice or dict(start)[number] != cells[0]
            if wrapped and not any(cells[1:]) and _is_heading_line(cells[0], but=outer):
                records = _records(lines, outer)
                return [(number, outer.join(cells).rstrip(outer)) for number, cells in records]
    return lines


def _is_heading_line(line: str, but: str = "") -> bool:
    splits = (line.split(inner) for inner in _SEPARATORS if inner != but and inner in line)
    return any(weight(tidy_row(1, cells)) > 2 for cells in splits)


def unfold(rows: list[Row]) -> list[Row]:
    """Splits a list that a spreadsheet of another locale has opened into one column."""
    lone = (row.cells[0] for row in rows[:SEARCHED_ROWS] if len(row.cells) == 1)
    found, at = find_headings(rows)
    if (found and rows[at].cells[1:]) or not any(map(_is_heading_line, lone)):
        return rows
    lines = [(row.number, ", ".join(row.cells)) for row in rows]
    return _rows(lines, _choose_separator(lines)[0])


def _choose_separator(lines: list[tuple[int, str]]) -> tuple[str, bool]:
    """The separator that shows the best headings or else splits most lines; and if it did."""
    lines = [(number, line[:1000]) for number, line in lines[:SEARCHED_ROWS]]
    text = "".join(line for _, line in lines)
    choices = []
    for separator in (_NONE, *_SEPARATORS, _ALIGNED, ":"):
        if separator != _NONE and separator not in text:
            continue
        rows = _rows(lines, separator)
        found, at = find_headings(rows)
        headed = found > 0 and len(rows[at].filled) > 1
        if separator in (_ALIGNED, ":") and not (headed and found > 2):
            continue
        # Commas also stand inside names, so the other separators count for more.
        splits = sum(len(row.cells) > 1 for row in rows) * (1 if separator == "," else 2)
        # A separator left at the end of each line is still better split off.
        score = (found, 2 * splits + (separator != _NONE))
        choices.append((score, separator, headed))
    return max(choices, key=lambda choice: choice[0])[1:]


def _rows(lines: list[tuple[int, str]], separator: str) -> list[Row]:
    rows: list[Row] = []
    width = 0
    for number, cells in _records(lines, separator):
        while cells and not cells[-1]:
            cells.pop()
        width = max(width, len(cells))
        check_size(len(rows) + 1, width)
        if (row := tidy_row(number, cells)).cells:
            rows.append(row)
    return rows


def _records(lines: list[tuple[int, str]], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the number of its first line. A stray quote spoils no other line."""
    if separator == _ALIGNED:
        lines = [(number, re.sub(" {2,}", "\t", line.strip())) for number, line in lines]
        separator = "\t"
    at = 0
    while at < len(lines):
        number, line = lines[at]
        if '"' not in line:
            cells, used = line.split(separator), 1
        else:
            cells, used = _quoted((text for _, text in lines[at : at + 50]), line, separator)
        yield number, cells
        at += used


def _quoted(onward: Iterable[str], line: str, separator: str) -> tuple[list[str], int]:
    """The cells of a record that has quotes, and how many lines it takes up."""
    padded = re.compile(rf'(?<=") +(?={re.escape(separator)}|$)')
    source = (padded.sub("", text) + "\n" for text in onward)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # A nickname in quotes, or a quote that is never closed.
        return (line.replace('"', "") if line.count('"') % 2 else line).split(separator), 1


def _rejoin_name(row: Row) -> Row:
    """Puts "Okafor, Mina" together again after a split at commas."""
    cells = row.cells
    names = [looks_like_name(take_apart(cell).name) for cell in cells[:6]]
    for at in range(len(names) - 1):
        if names[at] and names[at + 1] and not words.is_role(cells[at + 1]):
            suffixed = any(key(cell) in words.SUFFIX for cell in cells[at + 1 : at + 3])
            end = at + 2 + (suffixed and names[at + 2 : at + 3] == [True])
            return Row(row.number, (*cells[:at], ", ".join(cells[at:end]), *cells[end:]))
    return row


def _one_to_a_line(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Breaks up lines of whole names, as under a title or in a paragraph."""
    if len(lines) > SEARCHED_ROWS:
        return lines
    split = {number: _parts(re.split("[,;](?: |$)", text)) for number, text in lines}
    runs = {number: parts for number, parts in split.items() if _are_names(parts, whole=True)}
    # A grid has headings, or a column that is the same all the way down, such as their teacher.
    wide = [parts for parts in split.values() if parts[1:]]
    headed = any(weight(tidy_row(1, parts[:_SAMPLED])) for parts in wide)
    constant = wide[1:] and any(len(set(column)) == 1 for column in zip(*wide, strict=False))
    if headed or constant or all(len(parts) < 3 for parts in runs.values()):
        return lines
    return [(number, part) for number, text in lines for part in runs.get(number, [text])]


def _only_line(line: str) -> list[str]:
    """The pupils of a list that is one line, such as an email's "To"; empty for one pupil.

    >>> _only_line('"Ek, Al" <al@x.org>; cy@x.org, Bo <bo@x.org>')
    ['"Ek, Al" <al@x.org>', 'cy@x.org', 'Bo <bo@x.org>']
    """
    if len(re.findall(r"@[\w.-]+>", line)) > 1:
        parted = re.sub(r"(@[\w.-]+>?)[\s,;]+", "\\1\n", re.sub(r"(?i)^(to|b?cc):\s*", "", line))
        return parted.strip().split("\n")
    separator = next((each for each in _SEPARATORS if each in line), _NONE)
    parts = _parts(next(_records([(1, line)], separator))[1])
    several = len(parts) > 2 and key(parts[-1]) not in words.SUFFIX
    # "García López, José Luis" is one pupil.
    one = separator == "," and not several and not all(map(find_email, parts))
    if one or not _are_names(parts, whole=not several):
        return []
    return [] if find_headings([tidy_row(1, parts[:_SAMPLED])])[0] else parts


def _parts(cells: list[str]) -> list[str]:
    """The filled cells, with a last one like "Bo and Cy" split."""
    filled = [cell for cell in cells if cell.strip()] or [""]
    return filled[:-1] + [part for part in _AND.split(filled[-1], 1) if part.strip()]


def _are_names(parts: list[str], *, whole: bool) -> bool:
    names = [take_apart(tidy(part)).name for part in parts[:_SAMPLED]]
    return bool(names) and all(looks_like_name(n) and (" " in n or not whole) for n in names)
