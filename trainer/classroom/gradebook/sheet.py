"""The gradebook as rows, and as a workbook."""

import io
from collections import Counter
from collections.abc import Sequence

import xlsxwriter

from trainer.classroom.assignments.results import Markbook
from trainer.classroom.pupils.places import Member

Row = list[str | int | None]


def rows(book: Markbook, members: Sequence[Member]) -> list[Row]:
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
            result = book.result(assignment, place)
            note = filter(None, [result.standing, book.lateness(assignment, result).lower()])
            row += [result.mark, ", ".join(note)]
        found.append(row)
    return found


def workbook(table: Sequence[Row]) -> bytes:
    """Text is written as text, so an id keeps its zeros and a name is never a formula."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Marks")
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        text = book.add_format({"num_format": "@"})
        sheet.freeze_panes(1, 1)
        sheet.set_column(0, 2, 26)
        sheet.set_column(3, max(3, len(table[0]) - 1), 20)
        for y, row in enumerate(table):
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
