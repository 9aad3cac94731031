"""Marks as files: for a spreadsheet, for Moodle, and filled into Canvas's own gradebook."""

import io
import re
from collections import Counter, UserString
from collections.abc import Iterable, Sequence
from fractions import Fraction

import wtforms
import xlsxwriter
from flask import Response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from trainer.classroom import enrolments
from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.enrolments import Member
from trainer.classroom.fields import CarriedField, KeyedField
from trainer.classroom.gradebook.book import Cell, Gradebook, Line
from trainer.classroom.marks import canvas
from trainer.classroom.names import words
from trainer.classroom.ordering import in_order
from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.core.forms import Form, TickField
from trainer.core.spreadsheet import csv_lines
from trainer.marking.results import Exemption
from trainer.rosters import MAX_BYTES, Pupil

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
Row = list[str | int | None]
OVERALL = "Overall"
#: What Moodle can find a pupil by, under its own headings.
MOODLE_KEYS = {"email": "Email address", "school_id": "ID number"}
#: Moodle's "no grade". A lone dash is no formula, and as a `str` it would be guarded like one.
_NO_GRADE = UserString("-")
NEW, LEFT_OUT = "new", "out"


def _send(content: bytes, what: str, suffix: str) -> Response:
    name = "-".join([what, *re.findall(r"\w+", this_class().name), str(clock.today())])
    response = send_file(
        io.BytesIO(content), _TYPES[suffix], as_attachment=True, download_name=f"{name}.{suffix}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response


def _marks() -> tuple[Gradebook, list[Member]]:
    members = in_order(enrolments.members(this_class()))
    return Gradebook.of_class(this_class(), members), members


def _titles(gradebook: Gradebook) -> dict[str, str]:
    """By the column's id, then `OVERALL`. All differ, as another gradebook goes by heading."""
    seen: Counter[str] = Counter()
    found = {}
    for key, title in [*((one.id, one.title) for one in gradebook.columns), (OVERALL, OVERALL)]:
        seen[title] += 1
        found[key] = f"{title} #{seen[title]}" if seen[title] > 1 else title
    return found


@class_pages.get("/marks.<any(csv, xlsx):suffix>")
def download_marks(suffix: str) -> Response:
    rows = _rows(*_marks())
    return _send(b"".join(csv_lines(rows)) if suffix == "csv" else workbook(rows), "marks", suffix)


def _rows(gradebook: Gradebook, members: Sequence[Member]) -> list[Row]:
    """Headings first. Each column has a mark out of 100, and beside it a note in words."""
    *titles, overall = _titles(gradebook).values()
    pairs = (f"{title} ({what})" for title in titles for what in ("%", "note"))
    found: list[Row] = [["Name", "ID", "Email", *pairs, f"{overall} (%)"]]
    for pupil, line in gradebook.lines(members):
        enrolment = pupil.enrolment
        # With no id or email, only the label tells two pupils of one name apart.
        name = enrolment.name if enrolment.school_id or enrolment.email else pupil.label
        row: Row = [name, enrolment.school_id, enrolment.email]
        for cell in line.cells.values():
            late = not cell.result.note_is_final and gradebook.late(cell.column, enrolment)
            row += _pair(cell, "more done late" if late else "")
        found.append([*row, line.overall])
    for leaver, line in gradebook.leavers(this_class()):
        row = [leaver.name, leaver.school_id, leaver.email]
        for cell in line.cells.values():
            row += _pair(cell, leaver.why_left)
        found.append([*row, line.overall])
    return found


def _pair(cell: Cell, remark: str) -> Row:
    notes = cell.result.note, cell.result.reason, cell.result.lateness, remark
    return [cell.result.mark, ", ".join(filter(None, notes))]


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


@class_pages.get("/export")
def export(problem: str | None = None) -> str:
    members = enrolments.members(this_class())
    return render_template(
        "classroom/export.html",
        members=members,
        left_out={key: _unknown_to_moodle(members, key) for key in MOODLE_KEYS},
        form=CanvasForm(),
        problem=problem,
    )


@class_pages.get("/moodle.csv")
def download_for_moodle() -> Response:
    gradebook, members = _marks()
    unknown = {key: _unknown_to_moodle(members, key) for key in MOODLE_KEYS}
    key = request.args.get("by", "")
    key = key if key in unknown else min(unknown, key=lambda one: len(unknown[one]))
    left_out = {pupil.enrolment.id for pupil in unknown[key]}
    titles, columns = _titles(gradebook), gradebook.marked_columns
    headings = ["Name", MOODLE_KEYS[key], *(titles[one.id] for one in columns), titles[OVERALL]]
    rows: list[Iterable[object]] = [headings]
    for pupil, line in gradebook.lines(members):
        if pupil.enrolment.id not in left_out:
            marks = [*(line.cells[one.id].result.mark for one in columns), line.overall]
            grades = (_NO_GRADE if mark is None else mark for mark in marks)
            rows.append([pupil.enrolment.name, getattr(pupil.enrolment, key), *grades])
    return _send(b"".join(csv_lines(rows)), "moodle", "csv")


def _unknown_to_moodle(members: Sequence[Member], key: str) -> list[Member]:
    """Given a row with no key, its `load_data.php` stops, or marks the pupil of the row above."""
    keys = [(getattr(pupil.enrolment, key) or "").casefold() for pupil in members]
    shared = Counter(keys)
    return [pupil for pupil, its in zip(members, keys, strict=True) if not its or shared[its] > 1]


class CanvasForm(Form):
    """The file as first sent, or as the preview carries it back with the teacher's choices."""

    file = wtforms.FileField("Your gradebook from Canvas")
    carried = CarriedField()
    #: For each of our columns: the number of one of Canvas's, `NEW` or `LEFT_OUT`.
    into = KeyedField()
    #: Rows that the teacher says are the pupil of that name, as `ROW-PLACE`.
    same = wtforms.SelectMultipleField()
    replace = TickField("Replace marks that Canvas already has")
    download = TickField()

    def source(self) -> bytes:
        if self.file.data:
            return bytes(self.file.data.read(MAX_BYTES + 1))
        if not self.carried.data:
            raise canvas.CanvasError("Choose the file that Canvas exported.")
        try:
            return self.carried.content()
        except ValueError:
            raise canvas.CanvasError("The file was damaged on the way. Choose it again.") from None


Pair = tuple[canvas.Student, Member, Line]


class Filling:
    """Our marks and Canvas's file, as the form would have them joined."""

    def __init__(
        self,
        gradebook: Gradebook,
        members: Sequence[Member],
        export: canvas.Export,
        form: CanvasForm,
    ) -> None:
        self.members = members
        self.gradebook, self.export, self.form = gradebook, export, form
        lines, students = gradebook.lines(members), export.students()
        pupils = [
            Pupil(p.enrolment.name, p.enrolment.school_id, p.enrolment.email) for p, _ in lines
        ]
        sure, by_name = canvas.match(students, pupils)
        self.sure, self.by_name = (
            [(one, *lines[found[one.row]]) for one in students if one.row in found]
            for found in (sure, by_name)
        )
        self.renamed = {
            student
            for student, pupil, _ in self.sure
            if set(words(student.name)).isdisjoint(words(pupil.enrolment.name))
        }
        paired = sure | by_name
        met = set(paired.values())
        self.only_theirs = [student for student in students if student.row not in paired]
        self.only_ours = [pupil for at, (pupil, _) in enumerate(lines) if at not in met]

        # By their numbers as the form sends them.
        self.targets = {str(at): target for at, target in export.targets().items()}
        titles, columns = _titles(gradebook), [one.id for one in gradebook.marked_columns]
        self.titles = {key: titles[key] for key in (*columns, OVERALL)}
        self.into = {key: form.into.data.get(key) or self._usual(key) for key in self.titles}

    def _usual(self, key: str) -> str:
        if (target := self.export.usual_target(self.titles[key])) is not None:
            return str(target)
        # Canvas makes its own total, so it gets neither ours nor work that has no weight in ours.
        counts = any(column.id == key for column in self.gradebook.counted_columns)
        return NEW if counts and _grades(self.sure + self.by_name, key, 100) else LEFT_OUT

    def differing(self, key: str) -> list[str]:
        """Whose marks in Canvas differ from ours, in the assignment that is chosen for these."""
        if (target := self.targets.get(self.into[key])) is None:
            return []
        pairs = self.sure + self.by_name
        rows = self.export.differing(int(self.into[key]), _grades(pairs, key, target.points))
        return [student.name for student, _, _ in pairs if student.row in rows]

    def content(self) -> bytes:
        chosen = [at for at in self.into.values() if at not in (NEW, LEFT_OUT)]
        if len(set(chosen)) < len(chosen) or set(chosen) - self.targets.keys():
            raise Refusal(422, "invalid", "Choose a different Canvas assignment for each column.")
        ticked = self.form.same.data or ()
        agreed = [one for one in self.by_name if f"{one[0].row}-{one[1].enrolment.id}" in ticked]
        out_of = {column.id: column.out_of for column in self.gradebook.own_columns}
        for key, into in self.into.items():
            if into != LEFT_OUT:
                points = out_of.get(key, 100) if into == NEW else self.targets[into].points
                at = self.export.add(self.titles[key], points) if into == NEW else int(into)
                grades = _grades(self.sure + agreed, key, points)
                self.export.fill(at, grades, replace=self.form.replace.data)
        return self.export.content()


def _grades(pairs: Iterable[Pair], key: str, points: float) -> dict[int, canvas.Grade]:
    grades = {student.row: _grade(line, key, points) for student, _, line in pairs}
    return {row: grade for row, grade in grades.items() if grade is not None}


def _grade(line: Line, key: str, points: float) -> canvas.Grade | None:
    if key == OVERALL:
        return None if line.overall is None else line.overall * points / 100
    result = line.cells[key].result
    if result.exempt is Exemption.EXCUSED:
        return canvas.EXCUSED
    # 17 of 30 must stay 17, and 7 of 8 stay 7, which they would not by way of a percentage.
    return None if result.share is None else float(result.share * Fraction(points))


@class_pages.post("/canvas")
def fill_canvas() -> ResponseReturnValue:
    """The file is never stored: until it is given back, it lives only in the preview page."""
    form, problem = CanvasForm.posted(), None
    try:
        source = form.source()
        filling = Filling(*_marks(), canvas.read(source), form)
    except canvas.CanvasError as error:
        return export(str(error)), 422
    if form.download.data:
        try:
            return _send(filling.content(), "canvas", "csv")
        except Refusal as refusal:
            problem = refusal.message
    carried = CarriedField.holding(source)
    page = render_template(
        "classroom/canvas.html", filling=filling, form=form, carried=carried, problem=problem
    )
    return page, 422 if problem else 200, {"Cache-Control": "no-store"}
