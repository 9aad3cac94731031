"""Marks for Moodle and for Canvas."""

import csv
import io
import re

import pytest

from tests.classroom.school import sent_by, words
from tests.classroom.test_marks import CANVAS, enrolment, give, own_column, table
from tests.support.rows import every_row
from trainer.classroom.marks import canvas
from trainer.rosters import Pupil


def test_moodles_file_has_only_rows_that_it_can_match_and_never_a_zero_for_no_mark(room):
    al = room.join("Al Ek")
    room.add_list("Name,ID,Email\nAl Ek,007,al@x.org\nBo Roy,8,\nCy Roy,9,cy@x.org")
    room.join("No Key")
    al.work(room.assign("check", title="Quiz"), 3)
    room.assign("deal")
    assert table(room.get("/moodle.csv?by=email")) == [
        ["Name", "Email address", "Quiz", "Overall"],
        ["Al Ek", "al@x.org", "75", "75"],
        ["Cy Roy", "cy@x.org", "-", "-"],
    ]
    assert [row[1] for row in table(room.get("/moodle.csv"))] == ["ID number", "007", "8", "9"]
    assert "no email of their own: Bo Roy, No Key." in words(room.get("/export"))


def test_canvas_gets_its_own_file_back_with_our_marks(room, settings):
    al, mina, sam, zoe = map(room.join, ("Al Ek", "Mina Roy", "Sam Lee", "Zoe Marsh"))
    room.add_list("Name,ID,Email\nAl Ek,007,\nMina Roy,,mina@x.org\nSam Lee,99,")
    check, paper = room.assign("check", title="quiz", length="8"), own_column(room)
    for pupil in (al, mina, sam, zoe):
        pupil.work(check, 7)
    give(room, paper, al, "17")
    give(room, paper, mina, "EX")
    room.form(f"/work/{check}/pupils", pupil=enrolment(zoe), change="excuse")
    before = every_row(settings)

    preview = room.form("/canvas", file=(io.BytesIO(CANVAS.encode("cp1252")), "grades.csv"))
    for said in ("2 of 4 pupils", "Zoe Marsh is Marsh, Zoë", "different mark for Roy, Mina"):
        assert said in words(preview)
    assert re.search("Not matched.*Sam Lee.*Not matched.*Lee, Sam.*Student, Test", words(preview))

    def download(**choices):
        return room.form("/canvas", **sent_by(preview), download="1", **choices)

    added = "Hexspoke: Paper", "", "30.00", "17.00", "EX", "", "", ""
    theirs = csv.reader(io.StringIO(CANVAS))
    expected = [[*row[:6], new] for row, new in zip(theirs, added, strict=True)]
    expected[3][5] = "7.00"
    assert table(download()) == expected
    expected[4][5], expected[6][5] = "7.00", "EX"
    assert table(download(replace="y", same=f"6-{enrolment(zoe)}")) == expected
    assert download(**{f"into-{paper}": "5"}).status_code == 422
    assert every_row(settings) == before


def test_canvas_is_sent_no_column_that_could_only_undo_its_later_changes():
    export = canvas.read(
        b"Student,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section,Notes,"
        b"Same (1),Theirs (2),Ours (3),Essay (4),Override Score,Current Score\n"
        b",,,,,,,,,,,Manual Posting,,\n"
        b"Points Possible,,,,,,,,8,8,8,10,,(read only)\n"
        b"Al,1,007,al,x,y,9B,shy,7.00,2.00,,9,95,90\n"
    )
    for column in export.targets().keys() - {11}:
        export.fill(column, {3: 7}, replace=False)
    assert export.content().decode("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section,Ours (3)",
        "Points Possible,,,,,,,8",
        "Al,1,007,al,x,y,9B,7.00",
    ]


def test_canvas_matching_guesses_at_nobody():
    rows = [
        ("Lee, Sam", "1", "", "a"),  # two pupils have this name
        ("Ek, Al", "2", "7", "bo@x.org"),  # one pupil's id, and another's email
        ("Roy, Cy", "3", "55", "c"),  # a spreadsheet has dropped the zeros
        ("Other, Child", "4", "66", "d"),  # here too, perhaps, but the name differs
        ("Kay, Di", "5", "81", "home@x.org"),  # she shares an address with her brother
        ("Twice, Flo", "6", "90", "f"),
        ("Twice, Flo", "7", "90", "g"),
    ]
    pupils = [
        *(Pupil("Sam Lee"), Pupil("Sam Lee"), Pupil("Al Ek", "7"), Pupil("Bo", None, "bo@x.org")),
        *(Pupil("Cy Roy", "0055"), Pupil("Gus Hill", "066"), Pupil("Di Kay", "81", "home@x.org")),
        *(Pupil("Ed Kay", "82", "home@x.org"), Pupil("Flo Twice", "90"), Pupil("Hal Four", "4")),
    ]
    students = [canvas.Student(at, *row) for at, row in enumerate(rows)]
    assert canvas.match(students, pupils) == ({2: 4, 4: 6}, {})


def test_canvas_keeps_a_files_separator_and_decimal_comma_and_adds_no_second_column_of_a_title():
    text = "LastName;FirstName;ID;Section;Hexspoke: Q (1)\r\n    Points Possible;;;;7,50\r\n"
    export = canvas.read(f"Title\r\n\r\n{text}Ek;Al;1;9B\r\n;;\r\n".encode("utf-16"))
    assert (export.students()[0].name, export.usual_target("Q")) == ("Ek, Al", 4)
    export.fill(4, {2: 3.75}, replace=False)
    assert export.content().decode() == f"{text}Ek;Al;1;9B;3,75\r\n"
    assert export.rows[0][export.add("Q", 100)] == "Hexspoke: Q #2"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"Name,ID\nAl,1", "Canvas’s headings"),
        (b"PK\3\4", "workbook"),
        (b"Student,ID,Section\nAl,1,9B", "Points Possible"),
        (CANVAS.replace('"Lee, Sam"', "Lee, Sam").replace("9B,,,", "9B,,,5").encode(), "Line 6"),
    ],
)
def test_a_file_that_is_not_canvass_is_refused_with_the_cause(content, said):
    with pytest.raises(canvas.CanvasError, match=said):
        canvas.read(content)
