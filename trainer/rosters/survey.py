"""A streaming look through a workbook's XML, before calamine sees it.

Calamine allocates a sheet's whole rectangle, so one distant cell in a tiny file takes gigabytes,
and it does not report number formats, which is where an id's leading zeros are kept. A survey
refuses the first and notes the second.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from xml.parsers import expat

from trainer.rosters.model import MAX_UNPACKED_BYTES, check_cells, check_size, too_large

Attributes = dict[str, str]
Place = tuple[int, int]  # row and column, from 1


class Survey(ABC):
    """Raises RosterError past a limit, and ValueError or ExpatError at faulty XML."""

    def __init__(self) -> None:
        self._part = ""
        self._row = self._column = 0
        self._last_row = self._last_column = 0  # of the current sheet's filled cells
        self._area = 0  # of the sheets before it
        self._text = ""  # the start of what was read since `_clear`
        self._length = 0  # of all of it
        self._characters = 0

    def read(self, part: str, xml: bytes) -> None:
        def text(more: str) -> None:
            self._text = (self._text + more).lstrip()[:100]
            self._length += len(more)

        def doctype(*_: object) -> None:
            raise ValueError("A workbook has no DOCTYPE, and its entities can grow without end.")

        self._part = part
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, more: self._start(tag.rpartition(":")[2], more)
        parser.EndElementHandler = lambda tag: self._end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = text
        parser.StartDoctypeDeclHandler = doctype
        parser.Parse(xml, True)

    @abstractmethod
    def digits(self, sheet: str) -> dict[Place, int]:
        """The cells that are shown with leading zeros, and to how many digits."""

    @abstractmethod
    def _start(self, tag: str, attributes: Attributes) -> None: ...

    @abstractmethod
    def _end(self, tag: str) -> None: ...

    def _clear(self) -> None:
        self._text, self._length = "", 0

    def _new_sheet(self) -> None:
        self._area += self._last_row * self._last_column
        self._row = self._column = self._last_row = self._last_column = 0

    def _fill(self, row: int, column: int) -> None:
        if row > self._last_row or column > self._last_column:
            self._last_row = max(self._last_row, row)
            self._last_column = max(self._last_column, column)
            check_size(self._last_row, self._last_column)
            check_cells(self._area + self._last_row * self._last_column)

    def _spend(self, characters: int) -> None:
        """Counts text as calamine will hold it: once for every cell that repeats it."""
        self._characters += characters
        if self._characters > MAX_UNPACKED_BYTES:
            raise too_large(f"holds more than {MAX_UNPACKED_BYTES:,} characters")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("A count must be a whole number.")
    return int(text)


class XlsxSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._relations: dict[str, str] = {}  # by sheet name
        self._targets: dict[str, str] = {}  # by relation
        self._zeros: dict[str, int] = {}  # by number format
        self._formats: list[str] | None = None  # by style
        self._styles: dict[str, dict[Place, str]] = {}  # of the numbers in each part
        self._cell: Attributes = {}
        self._lengths: list[int] = []  # of the shared strings
        self._uses: Counter[int] = Counter()

    def read(self, part: str, xml: bytes) -> None:
        self._new_sheet()
        super().read(part, xml)
        if self._lengths:
            uses, self._uses = self._uses, Counter()
            known = len(self._lengths)
            self._spend(sum(self._lengths[at] * n for at, n in uses.items() if at < known))

    def digits(self, sheet: str) -> dict[Place, int]:
        target = self._targets.get(self._relations.get(sheet, ""), "")
        part = target[1:] if target.startswith("/") else f"xl/{target}"
        zeros = {str(at): self._zeros.get(code) for at, code in enumerate(self._formats or [])}
        styles = self._styles.get(part, {})
        return {place: width for place, style in styles.items() if (width := zeros.get(style))}

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._cell = attributes
            self._column += 1
            if "r" in attributes:
                self._row, self._column = _place(attributes["r"])
        elif tag in ("v", "is"):
            self._fill(self._row or 1, self._column)
            self._clear()
        elif tag == "row":
            self._row, self._column = _count(attributes.get("r", str(self._row + 1))), 0
        elif tag == "si":
            self._clear()
        elif tag == "sst":
            check_cells(_count(attributes.get("uniqueCount", "0")))
        elif tag == "sheet":
            ids = (value for name, value in attributes.items() if name.endswith(":id"))
            self._relations[attributes.get("name", "")] = next(ids, "")
        elif tag == "Relationship" and self._part.endswith("workbook.xml.rels"):
            self._targets[attributes.get("Id", "")] = attributes.get("Target", "")
        elif tag == "numFmt" and self._formats is None:
            if zeros := re.fullmatch("#*(0{2,64})(?:;.*)?", attributes.get("formatCode", "")):
                self._zeros[attributes.get("numFmtId", "")] = len(zeros[1])
        elif tag == "cellXfs":
            self._formats = []
        elif tag == "xf" and self._formats is not None:
            self._formats.append(attributes.get("numFmtId", ""))

    def _end(self, tag: str) -> None:
        if tag == "si":
            self._lengths.append(self._length)
        elif tag == "v" and self._cell.get("t") == "s":
            self._uses[_count(self._text.strip() or "0")] += 1
        elif tag == "v" and "s" in self._cell:
            self._styles.setdefault(self._part, {})[self._row, self._column] = self._cell["s"]
        if tag in ("si", "c"):
            self._clear()


def _place(reference: str) -> Place:
    found = re.fullmatch(r"([A-Z]{1,7})([0-9]{1,12})", reference.upper())
    if not found:
        raise ValueError("Not a cell reference.")
    letters = enumerate(reversed(found[1]))
    return int(found[2]), sum(26**at * (ord(letter) - ord("A") + 1) for at, letter in letters)


class OdsSurvey(Survey):
    def __init__(self) -> None:
        super().__init__()
        self._digits: dict[str, dict[Place, int]] = {}
        self._sheet = ""
        self._rows = self._columns = 1  # how often the current row and cell repeat
        self._in_sheet = self._filled = False
        self._passed = 0  # cells before each row's last, which calamine holds even if empty

    def digits(self, sheet: str) -> dict[Place, int]:
        return self._digits.get(sheet, {})

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            self._columns = _count(attributes.get("table:number-columns-repeated", "1"))
            self._filled = any("value" in name or "formula" in name for name in attributes)
            self._clear()
            if self._filled:
                self._fill(self._row + self._rows, self._column + self._columns)
                self._spend(max(map(len, attributes.values())) * self._rows * self._columns)
        elif tag == "table-row":
            self._rows = _count(attributes.get("table:number-rows-repeated", "1"))
            self._column = self._columns = 0
        elif tag == "table":
            if self._in_sheet:
                raise ValueError("A sheet holds no sheets.")
            self._in_sheet = True
            self._new_sheet()
            self._sheet = attributes.get("table:name", "")
        elif tag == "s":
            self._spend(_count(attributes.get("text:c", "1")) * self._rows * max(self._columns, 1))

    def _end(self, tag: str) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            if self._filled:
                self._spend(self._length * self._rows * self._columns)
                if re.fullmatch(r"0\d{1,63}", shown := self._text.strip()):
                    self._digits.setdefault(self._sheet, {}).update(
                        ((self._row + down + 1, self._column + across + 1), len(shown))
                        for down in range(self._rows)
                        for across in range(self._columns)
                    )
            self._column += self._columns
        elif tag == "table":
            self._in_sheet = False
        elif tag == "table-row":
            self._row += self._rows
            self._passed += self._column - self._columns
            check_cells(self._passed // 2)
