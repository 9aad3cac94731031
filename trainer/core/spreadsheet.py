"""CSV that opens rightly in Excel, and in which no cell runs as a formula.

Send `b"".join(csv_lines([headings, *rows]))` as `text/csv`.
"""

import codecs
import csv
import io
import json
import re
from collections.abc import Container, Iterable, Iterator
from datetime import datetime
from itertools import chain, count

# Where Excel's separator is the semicolon, a cell can also begin in the middle of one of ours.
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')
# Leading zeros, 1E10, more than 15 digits, or something like a date.
_ALTERED = re.compile(r"0\d+|\d+E\d+|\d{12,}|\d+([-/:]\d+)+", re.IGNORECASE)


def csv_lines(rows: Iterable[Iterable[object]], *, keep_text: bool = False) -> Iterator[bytes]:
    """UTF-8 with the mark that tells Excel so. Pass numbers as numbers: text like `-5` is guarded.

    `keep_text` also puts an apostrophe before text that Excel would turn into another number or a
    date, such as hex `1E10`. Leave it off for a file that another program will import.
    """
    yield codecs.BOM_UTF8
    line = io.StringIO()
    writer = csv.writer(line)
    for row in rows:
        writer.writerow([_cell(value, keep_text) for value in row])
        yield line.getvalue().encode(errors="replace")
        line.seek(0)
        line.truncate()


def unused_heading(title: str, taken: Container[str]) -> str:
    """The title, with a number if it needs one.

    >>> unused_heading("Quiz", []), unused_heading("Quiz", ["Quiz", "Quiz #2"])
    ('Quiz', 'Quiz #3')
    """
    numbered = (f"{title} #{number}" for number in count(2))
    return next(heading for heading in chain([title], numbered) if heading not in taken)


def _cell(value: object, keep_text: bool) -> object:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, datetime):
        # Excel does not understand zones: the heading or the manual must say which this is.
        return f"{value:%Y-%m-%d %H:%M:%S}"
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, str):
        return value
    return f"'{value}" if keep_text and _ALTERED.fullmatch(value) else _FORMULA.sub(r"\1'", value)
