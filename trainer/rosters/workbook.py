"""XLSX and ODS workbooks to rows."""

import io
import zipfile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from trainer.rosters import formats
from trainer.rosters.cells import tidy_row
from trainer.rosters.model import MAX_UNPACKED_BYTES, MEGABYTE, RosterError, Row, too_large
from trainer.rosters.survey import OdsSurvey, Survey, XlsxSurvey

_MAX_PARTS = 2_000
_MAX_TAGS = 2_500_000  # more than real sheets of the largest size have
_ODS_PARTS = ("mimetype", "META-INF/manifest.xml", "content.xml")
_UNUSED_PARTS = ("customXml/", "xl/pivotCache/", "xl/externalLinks/", "xl/calcChain")


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            surveyed, survey = _repack(archive)
        with CalamineWorkbook.from_filelike(surveyed) as book:
            sheets = {
                sheet.name: _rows(book, sheet.name, survey)
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            }
    except RosterError:
        raise
    except BaseException as error:
        # Damage has many forms. A panic in calamine is no Exception, and cannot be imported.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise RosterError(
            "This spreadsheet is damaged or incomplete. Download it or save it again."
        ) from error
    return {name: rows for name, rows in sheets.items() if rows}


def _repack(archive: zipfile.ZipFile) -> tuple[io.BytesIO, Survey]:
    """A new archive of surveyed parts alone, so that calamine can read nothing unchecked."""
    members = archive.namelist()
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise formats.wrong(*formats.LOCKED)
    survey: Survey
    if "xl/workbook.xml" in members:
        survey = XlsxSurvey()
        parts = sorted({name for name in members if name.lower().endswith((".xml", ".rels"))})
        parts = [name for name in parts if not name.startswith(_UNUSED_PARTS)]
    elif "mimetype" in members and b".spreadsheet" in _unpack(archive, "mimetype", 100):
        if b"encryption-data" in _unpack(archive, "META-INF/manifest.xml", MEGABYTE):
            raise formats.wrong(*formats.LOCKED)
        survey, parts = OdsSurvey(), list(_ODS_PARTS)
    else:
        raise formats.wrong_archive(members)
    if len(parts) > _MAX_PARTS:
        raise too_large(f"has more than {_MAX_PARTS:,} parts")
    if sum(archive.getinfo(name).file_size for name in parts) > MAX_UNPACKED_BYTES:
        raise too_large(f"unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")
    packed, tags = io.BytesIO(), 0
    with zipfile.ZipFile(packed, "w") as copy:
        for name in parts:
            content = _unpack(archive, name, archive.getinfo(name).file_size)
            tags += content.count(b"<")
            if tags > _MAX_TAGS:
                raise too_large("holds too many cells")
            if name != "mimetype":
                survey.read(name, content)
            copy.writestr(name, content)
    packed.seek(0)
    return packed, survey


def _unpack(archive: zipfile.ZipFile, name: str, most: int) -> bytes:
    # Only these two methods can be unpacked a bounded amount at a time.
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("Spreadsheets do not use this compression.")
    with archive.open(name) as member:
        return member.read(most)


def _rows(book: CalamineWorkbook, sheet: str, survey: Survey) -> list[Row]:
    digits = survey.digits(sheet)
    grid = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    rows = []
    for row, values in enumerate(grid, 1):
        shown = (_shown(value, digits.get((row, at), 0)) for at, value in enumerate(values, 1))
        rows.append(tidy_row(row, shown))
    return [row for row in rows if row.cells]


def _shown(value: object, digits: int) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if isinstance(value, float) and abs(value) >= 1e15:
        return f"{value:.2E}"  # a spreadsheet keeps 15 digits, so the rest are lost
    return str(value).zfill(digits) if type(value) is int else str(value)
