import io
import zipfile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from trainer.rosters import Pupil, RosterError, read_roster

SHEET = "xl/worksheets/sheet1.xml"


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return data.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def xlsx(**sheets):
    """A workbook from each sheet's values by cell; a tuple is a value and its number format."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        for name, cells in sheets.items():
            sheet = book.add_worksheet(name)
            for place, cell in cells.items():
                value, shown = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.write(place, value, book.add_format({"num_format": shown}))
    return data.getvalue()


def ods(*rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="9B">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def row(*cells, repeat=1):
    start = f'<table:table-row table:number-rows-repeated="{repeat}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def cell(text=None, repeat=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeat}"'
    if text is None:
        return f"{start}/>"
    kind = f'"float" office:value="{int(text)}"' if text.isdigit() else '"string"'
    return f"{start} office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"


XLSX = xlsx(
    Pupils={
        **{"B1": "Class 9B", "B3": "Name", "C3": "ID"},
        **{"B4": "Okafor, Mina", "C4": (417, "00000")},
        **{"B5": "王小明", "C5": 123, "B6": "Sam Lee", "C6": "007"},
        "XFD1048576": (None, "0.0"),  # formatted but empty
    }
)
ODS = ods(
    row(cell(), cell("Class 9B")),
    row(cell(repeat=1024)),
    row(cell(), cell("Name"), cell("ID"), cell(repeat=16381)),
    row(cell(), cell("Okafor, Mina"), cell("00417")),
    row(cell(), cell("王小明"), cell("123")),
    row(cell(), cell("Sam Lee"), cell("007")),
    row(cell(repeat=16384), repeat=1048570),
)


@pytest.mark.parametrize("data", [XLSX, ODS], ids=["xlsx", "ods"])
def test_ids_read_as_the_sheet_shows_them(data):
    roster = read_roster(data)
    assert roster.pupils == (
        Pupil("Mina Okafor", "00417"),
        Pupil("王小明", "123"),
        Pupil("Sam Lee", "007"),
    )
    assert ([skipped.row for skipped in roster.skipped], roster.encoding) == ([1], None)


def test_hidden_and_empty_sheets_are_passed_over():
    book = openpyxl.Workbook()
    hidden = book.create_sheet("Old")
    hidden.append(["Al Ek"])
    hidden.sheet_state = "hidden"
    sheet = book.create_sheet("Now")
    sheet.append(["Sam Lee", 418])
    sheet["B1"].number_format = "00000"
    book.save(data := io.BytesIO())
    roster = read_roster(data.getvalue())
    assert (roster.pupils, roster.sheets) == ((Pupil("Sam Lee", "00418"),), ("Now",))


def test_choosing_a_sheet():
    data = xlsx(Cover={"A1": "Read me"}, A={"A1": "Name", "A2": "Sam Lee"}, B={"A1": "Al Ek"})
    roster = read_roster(data)
    assert (roster.sheet, roster.sheets) == ("A", ("Cover", "A", "B"))
    assert "several sheets" in roster.warnings[0]
    assert read_roster(data, sheet="B").pupils == (Pupil("Al Ek"),)
    with pytest.raises(RosterError, match="Cover, A, B"):
        read_roster(data, sheet="C")


def test_csv_that_excel_opened_into_one_column():
    data = xlsx(A={"A1": "Surname;Forename;ID", "A2": "Lee;Sam;007"})
    assert read_roster(data).pupils == (Pupil("Sam Lee", "007"),)


REFUSED = {
    "10,000 rows": xlsx(A={"A1": "Sam", "XFD1048576": "x"}),
    "1,000,000 cells": xlsx(A={"A1": "Sam", "ZZ9000": "x"}),
    "more than 10,000 rows": ods(row(cell("Sam")), row(cell(), repeat=10**9), row(cell("x"))),
    "1,000 columns": ods(row(cell("Sam", repeat=10**9))),
    "spreads over": ods(row(cell("Sam"), cell(repeat=10**9), cell())),
    "characters": ods(row(cell('a<text:s text:c="4000000000"/>'))),
    "holds more": xlsx(A={f"A{number}": "x" * 30_000 for number in range(1, 800)}),
    "unpacks to": archive(parts_of(XLSX) | {SHEET: b" " * 21 * 2**20}),
    "too many cells": archive(parts_of(XLSX) | {SHEET: b"<c/>" * 3_000_000}),
    "damaged": XLSX[:-40],
    "damaged or": archive(parts_of(XLSX) | {SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
    "empty": xlsx(A={}),
    "Word": archive({"word/document.xml": ""}),
    "not a spreadsheet": archive({"mimetype": "text", "content.xml": ""}),
    "users.csv": archive({"users.csv": ""}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(RosterError, match=cause):
        read_roster(REFUSED[cause])


@given(st.data())
def test_a_damaged_workbook_gives_a_result_or_a_refusal(data):
    parts = parts_of(data.draw(st.sampled_from([XLSX, ODS])))
    name = data.draw(st.sampled_from(sorted(parts)))
    pieces = parts[name].split(b'"')
    at = data.draw(st.integers(0, len(pieces) - 1))
    pieces[at] = data.draw(st.sampled_from([b"", b"0", b"-1", b"9" * 12, b"A0", b"s", b"<"]))
    try:
        roster = read_roster(archive(parts | {name: b'"'.join(pieces)}))
    except RosterError as error:
        assert str(error).endswith(".")
    else:
        assert len(roster.pupils) <= 5
