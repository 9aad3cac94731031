"""The page of marks, and its downloads."""

import io
import re

from flask import Response, render_template, send_file

from trainer.classroom.assignments.results import Markbook
from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.gradebook import sheet
from trainer.classroom.pupils import places
from trainer.core import clock
from trainer.core.spreadsheet import csv_lines

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@class_pages.get("/marks")
def marks() -> str:
    members = places.members(this_class())
    book = Markbook.of_class(this_class(), members)
    return render_template("classroom/marks.html", members=members, book=book)


@class_pages.get("/marks.<any(csv, xlsx):suffix>")
def download_marks(suffix: str) -> Response:
    members = places.members(this_class())
    rows = sheet.rows(Markbook.of_class(this_class(), members), members)
    content = b"".join(csv_lines(rows)) if suffix == "csv" else sheet.workbook(rows)
    name = "-".join(["marks", *re.findall(r"\w+", this_class().name), str(clock.today())])
    response = send_file(
        io.BytesIO(content), _TYPES[suffix], as_attachment=True, download_name=f"{name}.{suffix}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response
