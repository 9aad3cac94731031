"""Text to rows: CSV with any common separator, or names typed one or several to a line."""

import csv
import html
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from trainer.rosters import words
from trainer.rosters.cells import find_email, looks_like_name, take_apart, tidy, tidy_row
from trainer.rosters.headings import SEARCHED_ROWS, find_headings, meaning, weight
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
    if len(filled) == 1 and (run := _recipients(filled[0][1]) or _only_line(filled[0][1])):
        check_size(len(run), 1)
        return [row for name in run if (row := tidy_row(filled[0][0], [name])).cells]
    filled = _one_to_a_line(_unwrap(filled))
    separator, headed = _choose_separator(filled[:SEARCHED_ROWS])
    rows = _rows(filled, separator)
    if separator == "," and not headed and any(", " in line for _, line in filled):
        return [_rejoin_name(row) for row in rows]
    return rows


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
    found = find_headings(rows)
    if (found and rows[found[1]].cells[1:]) or not any(map(_is_heading_line, lone)):
        return rows
    lines = [(row.number, ", ".join(row.cells)) for row in rows]
    return _rows(lines, _choose_separator(lines[:SEARCHED_ROWS])[0])


def _choose_separator(lines: list[tuple[int, str]]) -> tuple[str, bool]:
    """The separator that shows the best headings or else splits most lines; and if it did."""
    lines = [(number, line[:1000]) for number, line in lines]
    text = "".join(line for _, line in lines)
    best, choice = (-1, 0), (_NONE, False)
    for separator in (_NONE, *_SEPARATORS, _ALIGNED, ":"):
        if separator != _NONE and separator not in text:
            continue
        rows = _rows(lines, separator)
        found, at = find_headings(rows) or (0, 0)
        headed = found > 0 and len(rows[at].filled) > 1
        if separator in (_ALIGNED, ":") and not (headed and found > 2):
            continue
        # Commas also stand inside names, so the other separators count for more.
        splits = sum(len(row.cells) > 1 for row in rows) * (1 if separator == "," else 2)
        # A separator left at the end of each line is still better split off.
        score = (found, 2 * splits + (separator != _NONE))
        if score > best:
            best, choice = score, (separator, headed)
    return choice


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


def _only_line(line: str) -> list[str]:
    """The pupils of a list that has one line; empty if the line is one pupil, or headings."""
    for separator in _SEPARATORS:
        listed = _filled(next(_records([(1, line)], separator))[1])
        parts = _without_and(listed)
        first = Row(1, tuple(map(tidy, parts[:_SAMPLED])))
        wrong_separator = len(listed) == 1 and re.search(r"[\t;|,]", listed[0])
        if wrong_separator or len(parts) < 2 or find_headings([first]):
            continue
        whole = all(" " in cell for cell in first.cells)
        if separator == "," and len(parts) == 2:
            # "García López, José Luis" is one pupil.
            whole = whole and all(map(find_email, first.cells))
        several = len(parts) > 2 and key(parts[-1]) not in words.SUFFIX
        if (whole or several) and all(looks_like_name(take_apart(c).name) for c in first.cells):
            return parts
    return []


def _recipients(line: str) -> list[str]:
    """The entries of an email's "To" line; empty if the line is not one.

    >>> _recipients('"Ek, Al" <al@x.org>; cy@x.org, Bo <bo@x.org>')
    ['"Ek, Al" <al@x.org>', 'cy@x.org', 'Bo <bo@x.org>']
    """
    if len(re.findall(r"@[\w.-]+>", line)) < 2:
        return []
    parted = re.sub(r"(@[\w.-]+>?)[\s,;]+", "\\1\n", re.sub(r"(?i)^(to|b?cc):\s*", "", line))
    return _filled(parted.split("\n"))


def _one_to_a_line(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Breaks up lines of whole names, as under a title or in a paragraph, unless it is a grid."""
    if len(lines) > SEARCHED_ROWS:
        return lines
    split = {number: _without_and(_filled(re.split("[,;](?: |$)", text))) for number, text in lines}
    runs = {number: parts for number, parts in split.items() if _are_whole_names(parts)}
    if all(len(parts) < 3 for parts in runs.values()) or _is_grid(list(split.values())):
        return lines
    return [(number, part) for number, text in lines for part in runs.get(number, [text])]


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _without_and(parts: list[str]) -> list[str]:
    """Splits a last part like "Bo and Cy" or "and Cy"."""
    return parts[:-1] + _filled(_AND.split(parts[-1], 1)) if parts else []


def _are_whole_names(parts: list[str]) -> bool:
    names = [take_apart(tidy(part)).name for part in parts[:_SAMPLED]]
    return bool(names) and all(" " in name and looks_like_name(name) for name in names)


def _is_grid(rows: Sequence[list[str]]) -> bool:
    """It has headings, or a column that is the same all the way down, such as their teacher."""
    wide = [row for row in rows if row[1:]]
    if any(meaning(tidy(cell)) for row in wide for cell in row[:_SAMPLED]):
        return True
    return len(wide) > 1 and any(len(set(column)) == 1 for column in zip(*wide, strict=False))
