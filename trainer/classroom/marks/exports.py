"""Marks as files: for a spreadsheet, for Moodle, and filled into Canvas's own gradebook."""

import io
from collections import Counter, UserString
from collections.abc import Iterable, Sequence

import wtforms
import xlsxwriter
from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.enrolments import Member
from trainer.classroom.fields import CarriedField
from trainer.classroom.gradebook.book import Line
from trainer.classroom.marks import canvas
from trainer.classroom.marks.canvas_filling import CanvasForm, Filling
from trainer.classroom.marks.downloads import BLANK, ZERO, Download, missed_field, send
from trainer.core.errors import Refusal
from trainer.core.forms import Form, TickField
from trainer.core.spreadsheet import csv_lines

Row = list[str | int | None]
#: What Moodle can find a pupil by, in the words of its own menu.
MOODLE_KEYS = {"email": "Email address", "school_id": "ID number"}
#: Moodle's "no grade". A lone dash is no formula, and as a `str` it would be guarded like one.
_NO_GRADE = UserString("-")


@class_pages.get("/marks.<any(csv, xlsx):suffix>")
def download_marks(suffix: str) -> Response:
    """Here missed work is usually a blank, since a note beside it says what happened."""
    rows = _rows(Download(request.args.get("missed", BLANK)))
    return send(b"".join(csv_lines(rows)) if suffix == "csv" else workbook(rows), "marks", suffix)


def _rows(download: Download) -> list[Row]:
    """Headings first. Each column has a mark out of 100, and beside it a note in words."""
    gradebook, (*titles, overall) = download.gradebook, download.headings().values()
    pairs = (f"{title} ({what})" for title in titles for what in ("%", "note"))
    found: list[Row] = [["Name", "ID", "Email", *pairs, f"{overall} (%)"]]
    for pupil, line in download.lines:
        enrolment = pupil.enrolment
        # With no id or email, only the label tells two pupils of one name apart.
        name = enrolment.name if enrolment.school_id or enrolment.email else pupil.label
        row: Row = [name, enrolment.school_id, enrolment.email]
        for key, cell in line.cells.items():
            late = not cell.result.note_is_final and gradebook.late(cell.column, enrolment)
            row += _pair(download, line, key, "more done late" if late else "")
        found.append([*row, line.overall])
    for leaver, line in gradebook.leavers(this_class()):
        row = [leaver.name, leaver.school_id, leaver.email]
        for key in line.cells:
            row += _pair(download, line, key, leaver.why_left)
        found.append([*row, line.overall])
    return found


def _pair(download: Download, line: Line, key: str, remark: str) -> Row:
    result = line.cells[key].result
    notes = result.note, result.reason, result.lateness, remark
    return [download.mark(line, key), ", ".join(filter(None, notes))]


def workbook(rows: Sequence[Row]) -> bytes:
    """Text is written as text, so an id keeps its zeros and a name is never a formula."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Marks")
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        text = book.add_format({"num_format": "@"})
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, 2, 26)
        sheet.set_column(3, max(3, len(rows[0]) - 1), 20)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                style = text if y else heading
                if isinstance(cell, str) and cell.startswith("<r>"):
                    # XlsxWriter 3.2 would take it for its own XML. In pieces, it is escaped.
                    sheet.write_rich_string(y, x, cell[0], cell[1], cell[2:], style)
                elif isinstance(cell, str):
                    sheet.write_string(y, x, cell, style)
                elif cell is not None:
                    sheet.write_number(y, x, cell)
    return file.getvalue()


class MoodleForm(Form):
    """Sent in the address."""

    #: One of `MOODLE_KEYS`. Without it, the one that leaves out fewest pupils.
    by = wtforms.StringField()
    #: Only the columns that are named, even if that is none. Otherwise, naming none gives all.
    chosen = TickField()
    column = wtforms.SelectMultipleField()
    missed = missed_field()


@class_pages.get("/export")
def export(problem: str | None = None) -> str:
    download = Download(ZERO)
    usual = [key for key in download.marked if download.counts(key) and download.has_marks(key)]
    return render_template(
        "classroom/export.html",
        download=download,
        headings=_moodle_headings(download),
        usual=usual,
        moodle_keys=MOODLE_KEYS,
        left_out=_unknown_to_moodle(download.members),
        moodle=MoodleForm(),
        form=CanvasForm(),
        problem=problem,
    )


@class_pages.get("/moodle.csv")
def download_for_moodle() -> ResponseReturnValue:
    form = MoodleForm(request.args)
    download, ticked = Download(form.missed.data), form.column.data or ()
    keys = [key for key in download.marked if key in ticked or not (ticked or form.chosen.data)]
    if not keys:
        return export("Tick at least one column of marks for Moodle."), 422
    unknown = _unknown_to_moodle(download.members)
    by = form.by.data or ""
    by = by if by in unknown else min(unknown, key=lambda one: len(unknown[one]))
    left_out, headings = {pupil.enrolment.id for pupil in unknown[by]}, _moodle_headings(download)
    rows: list[Iterable[object]] = [["Name", MOODLE_KEYS[by], *(headings[key] for key in keys)]]
    for pupil, line in download.lines:
        if pupil.enrolment.id not in left_out:
            marks = (download.mark(line, key) for key in keys)
            grades = (_NO_GRADE if mark is None else mark for mark in marks)
            rows.append([pupil.enrolment.name, getattr(pupil.enrolment, by), *grades])
    return send(b"".join(csv_lines(rows)), "moodle", "csv")


def _moodle_headings(download: Download) -> dict[str, str]:
    return download.headings(taken=["Name", *MOODLE_KEYS.values()])


def _unknown_to_moodle(members: Sequence[Member]) -> dict[str, list[Member]]:
    """For each of `MOODLE_KEYS`, the pupils who have none of their own.

    Given a row with no key, Moodle's `load_data.php` stops, or marks the pupil of the row above.
    """
    found = {}
    for by in MOODLE_KEYS:
        keys = [(getattr(pupil.enrolment, by) or "").casefold() for pupil in members]
        shared, pairs = Counter(keys), zip(members, keys, strict=True)
        found[by] = [pupil for pupil, its in pairs if not its or shared[its] > 1]
    return found


@class_pages.post("/canvas")
def fill_canvas() -> ResponseReturnValue:
    """The file is never stored: until it is given back, it lives only in the preview page."""
    form, problem = CanvasForm.posted(), None
    try:
        source = form.source()
        filling = Filling(canvas.read(source), form)
    except canvas.CanvasError as error:
        return export(str(error)), 422
    if form.download.data:
        try:
            return send(filling.content(), "canvas", "csv")
        except Refusal as refusal:
            problem = refusal.message
    carried = CarriedField.holding(source)
    page = render_template(
        "classroom/canvas.html", filling=filling, form=form, carried=carried, problem=problem
    )
    return page, 422 if problem else 200, {"Cache-Control": "no-store"}
