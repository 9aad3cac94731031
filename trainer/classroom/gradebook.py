"""Marks, on a page and as a file for another gradebook."""

import io
import re
from collections import Counter
from collections.abc import Sequence

import xlsxwriter
from flask import Response, flash, render_template, send_file
from flask.typing import ResponseReturnValue
from sqlalchemy import delete

from trainer.accounts.deleting import forget_the_deleted
from trainer.classroom.assignments.marking import Result
from trainer.classroom.assignments.results import Markbook, leavers_of
from trainer.classroom.assignments.tables import Leaver
from trainer.classroom.blueprints import back_to, class_pages, locked_class, this_class
from trainer.classroom.marks import tables  # noqa: F401
from trainer.classroom.pupils import places
from trainer.classroom.pupils.places import Member
from trainer.core import clock
from trainer.core.site import writing
from trainer.core.spreadsheet import csv_lines

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
Row = list[str | int | None]


@class_pages.get("/marks")
def marks() -> str:
    members = places.members(this_class())
    book = Markbook.of_class(this_class(), members)
    leavers = leavers_of(this_class())
    return render_template("classroom/marks.html", members=members, book=book, leavers=leavers)


@class_pages.post("/leavers/<id:leaver_id>/erase")
def erase_leaver(leaver_id: str) -> ResponseReturnValue:
    with writing() as session:
        session.execute(delete(Leaver).filter_by(id=leaver_id, class_id=locked_class().id))
    forget_the_deleted()
    flash("Their name and marks are erased from this class.")
    return back_to(".marks")


@class_pages.get("/marks.<any(csv, xlsx):suffix>")
def download_marks(suffix: str) -> Response:
    members = places.members(this_class())
    rows = _rows(Markbook.of_class(this_class(), members), members, leavers_of(this_class()))
    content = b"".join(csv_lines(rows)) if suffix == "csv" else workbook(rows)
    name = "-".join(["marks", *re.findall(r"\w+", this_class().name), str(clock.today())])
    response = send_file(
        io.BytesIO(content), _TYPES[suffix], as_attachment=True, download_name=f"{name}.{suffix}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response


def _rows(book: Markbook, members: Sequence[Member], leavers: Sequence[Leaver]) -> list[Row]:
    """Headings first. Each assignment has a mark out of 100, and beside it a note in words."""
    seen: Counter[str] = Counter()
    headings: Row = ["Name", "ID", "Email"]
    for assignment in book.assignments:
        # Another gradebook finds its columns by heading.
        seen[assignment.title] += 1
        again = seen[assignment.title]
        title = f"{assignment.title} #{again}" if again > 1 else assignment.title
        headings += [f"{title} (%)", f"{title} (note)"]
    found = [headings]
    for pupil in members:
        place = pupil.place
        # With no id or email, only the label tells two pupils of one name apart.
        name = place.name if place.school_id or place.email else pupil.label
        row: Row = [name, place.school_id, place.email]
        for assignment in book.assignments:
            late = not assignment.closed_before_upgrade and book.late(assignment, place)
            row += _cells(book.result(assignment, place), "more done late" if late else "")
        found.append(row)
    for leaver in leavers:
        row = [leaver.name, leaver.school_id, leaver.place.email if leaver.place else None]
        for assignment in book.assignments:
            row += _cells(leaver.result(assignment) or Result(""), leaver.why)
        found.append(row)
    return found


def _cells(result: Result, remark: str) -> Row:
    return [result.mark, ", ".join(filter(None, [result.note, result.lateness.lower(), remark]))]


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
