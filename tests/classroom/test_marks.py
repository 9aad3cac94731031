"""A teacher's own marks, the overall mark, the topics, the reports, and other gradebooks."""

import csv
import html
import io
import re

import pytest
from sqlalchemy import select

from tests.classroom.school import Class, due, right_answer, sent_by, words
from tests.support.rows import every_row
from trainer.classroom.marks import canvas
from trainer.classroom.tables.marks import Entry
from trainer.rosters import Pupil

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Essay (12),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,8.00,10.00,(read only)
"Ek, Al",1,007,al,9B,,9.00,90
"Roy, Mina",2,8,mina@x.org,9B,1.00,,12.5
"Lee, Sam",3,9,sam,9B,,,
"Marsh, Zoë",4,10,zoe,9B,,,
"Student, Test",5,,abc,9B,N/A,,
"""


def enrolment(pupil):
    return pupil.page.rpartition("/")[2]


def table(response):
    return list(csv.reader(io.StringIO(response.data.decode("utf-8-sig"))))


def overall(room):
    return {row[0]: row[-1] for row in table(room.get("/marks.csv"))[1:]}


def own_column(room, title="Paper", out_of="30"):
    return room.form("/columns", title=title, out_of=out_of).location.rpartition("/")[2]


def on_page(room, column):
    """All that a browser would send from a column's page."""
    inputs = re.findall(r'<input [^>]*name="([^"]*)"[^>]* value="([^"]*)"', room.get(column).text)
    return {name: html.unescape(value) for name, value in inputs}


def give(room, column, pupil, mark, note="", **fields):
    url, typed = (
        f"/columns/{column}",
        {f"mark-{enrolment(pupil)}": mark, f"note-{enrolment(pupil)}": note},
    )
    return room.form(url, **on_page(room, url) | typed | fields)


def reports(room):
    found = re.findall("<article.*?</article>", room.get("/reports").text, re.DOTALL)
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", one)).split()) for one in found]


def levels(room):
    return re.findall(r'<td class="(\w+)">', room.get("/topics").text)


def test_the_overall_mark_follows_its_rule(room):
    al, mina, sam = map(room.join, ("Al Ek", "Mina Roy", "Sam Lee"))
    paper, first = own_column(room), room.assign("check", title="One")
    al.work(first, 3)
    room.assign("deal")
    room.form("/work/close")
    zoe = room.join("Zoe Late")
    sam.work(second := room.assign("check", title="Two", **due(days=-1)), 2)
    room.form(f"/work/{second}/pupils", pupil=enrolment(zoe), change="excuse")
    room.assign("check", title="Three", **due(days=1))
    assert own_column(room) == paper
    give(room, paper, al, "17,5", weight="2")
    give(room, paper, mina, "ex", "ill")

    rows = table(room.get("/marks.csv"))
    assert rows[0][-5:] == ["Three (%)", "Three (note)", "Paper (%)", "Paper (note)", "Overall (%)"]
    assert [row[-3:] for row in rows[1:]] == [
        ["58", "17.5 of 30", "48"],  # (75 + 0 + 2 × 58) / 4
        ["", "Excused, ill", "0"],
        ["", "", "25"],
        ["", "", ""],
    ]
    assert "0% Missed: not started" in words(room.get("/marks"))
    by_family = [row[0] for row in table(room.get("/marks.csv?sort=family"))[1:]]
    assert by_family == ["Al Ek", "Zoe Late", "Sam Lee", "Mina Roy"]


def test_a_mistake_saves_nothing_and_an_old_page_undoes_nothing(room):
    al, sam = room.join("Al Ek"), room.join("Sam Lee")
    paper = own_column(room)
    old = on_page(room, f"/columns/{paper}")
    refused = give(room, paper, al, "31", **{f"mark-{enrolment(sam)}": "12"})
    assert "Al Ek: Type a mark from 0 to 30" in words(refused)
    assert 'value="12"' in refused.text
    assert overall(room) == {"Al Ek": "", "Sam Lee": ""}
    give(room, paper, al, "30")
    room.form(f"/columns/{paper}", **old | {f"mark-{enrolment(sam)}": "50%"})
    assert overall(room) == {"Al Ek": "100", "Sam Lee": "50"}
    assert give(room, paper, sam, "15", out_of="20").status_code == 422
    assert Class(room.app, room.teacher).get(f"/columns/{paper}").status_code == 404


def test_an_override_shows_wherever_the_mark_does_and_can_be_undone_after_closing(room):
    sam, check = room.join("Sam Lee"), room.assign("check")
    sam.work(check, 1)
    assert "Add a note" in words(give(room, check, sam, "90"))
    give(room, check, sam, "90", "Al took the mouse")
    room.form("/work/close")
    for page in ("", "/marks", f"/work/{check}", sam.page, "/reports"):
        assert "90%" in words(room.get(page)), page
    assert "90%" in words(sam.get("/class"))
    assert "Al took" not in sam.get("/class").text + room.get("/reports").text
    assert room.marks()["Sam Lee"] == ["90", "1 of 4, mark set by the teacher, Al took the mouse"]
    give(room, check, sam, "", "Al took the mouse")
    assert room.marks()["Sam Lee"] == ["25", "1 of 4"]


def test_a_teachers_marks_follow_a_pupil_who_is_merged_moved_or_erased(room):
    sam, twin, other = room.join("Sam Lee"), room.join("S Ly"), Class(room.app, room.teacher, "9C")
    check, paper = room.assign("check"), own_column(room)
    give(room, check, sam, "40", "oral")
    give(room, paper, twin, "15")
    room.form(f"{sam.page}/merge", other=enrolment(twin))
    before = room.marks()
    assert before["Sam Lee"][::2] == ["40", "50"]

    room.form(f"{sam.page}/move", to=other.id)
    assert room.marks()["Sam Lee"][::2] == ["40", "50"]
    assert [one["score"] for one in sam.json("/account/data.json")["teacher_marks"]] == [40, 15]
    other.form(f"{sam.page}/move", to=room.id)
    assert room.marks() == before
    room.form(f"{sam.page}/move", to=other.id)
    room.form(re.search(r"/leavers/\w+/erase", room.get("/marks").text)[0])
    assert not room.stored(select(Entry))


def test_a_pupil_who_moves_keeps_the_overall_mark_that_they_had(app, room):
    sam, next_year = room.join("Sam Lee"), Class(app, room.teacher, "10B")
    sam.work(room.assign("check"), 4), room.assign("check", title="Missed")
    room.form("/work/close")
    room.assign("check", title="Still open")
    assert overall(room) == {"Sam Lee": "50"}
    room.form(f"{sam.page}/move", to=next_year.id)
    room.assign("check", title="Set later")
    room.form("/archive", archive="1")
    assert overall(room) == {"Sam Lee": "50"}


def test_work_with_no_weight_can_be_hidden_and_makes_no_assignment_in_canvas(room):
    al = room.join("Al Ek")
    starter, test = (room.assign("check", title=title) for title in ("Warm-up", "Exam"))
    al.work(starter, 1), al.work(test, 3)
    room.form(f"/columns/{starter}", weight="0")
    assert "Al Ek 75% 2 of 2 25% 75% Average" in words(room.get("/marks"))
    assert "Al Ek 75% 2 of 2 75% Average" in words(room.get("/marks?counted=1"))
    filled = room.form("/canvas", file=(io.BytesIO(CANVAS.encode()), "grades.csv"), download="1")
    assert [one for one in table(filled)[0] if "Hexspoke" in one] == ["Hexspoke: Exam"]


def test_the_grid_counts_only_marked_work_and_catch_up_is_for_the_weak(room):
    names = "Al Ek", "Bo Roy", "Cy Void", "Di Half", "Ed Late", "Flo Few", "Gus Grew"
    al, bo, cy, di, ed, flo, gus = map(room.join, names)
    check = room.assign("check", length="6")
    for pupil, right in ((al, 5), (bo, 3), (gus, 0)):
        pupil.work(check, right)
    room.form(f"/work/{check}/attempts/{cy.work(check, 0)}", void="1")
    longer = room.assign("check", length="7")
    di.work(longer, 0, stop_after=6)
    late = ed.work(check, 0, stop_after=1)
    gus.work(longer, 5)
    flo.work(room.assign("check", length="5"), 0)
    flo.do_drill(flo.start_drill(length=6))
    room.form("/work/close")
    ed.carry_on(late, 0)
    assert levels(room) == ["strong", "weak", *["unknown"] * 4, "partly"]
    room.form(f"/work/{check}/late/{enrolment(ed)}")
    assert levels(room)[4] == "weak"

    for _ in range(2):
        room.form("/topics", topic="value/4")
    assert len(room.assignments) == 4
    assert [one for one in (al, bo, cy, ed) if "Catch up" in one.get("/class").text] == [bo, ed]
    assert "Catch-up is set" in words(room.get("/topics"))
    before = overall(room)
    bo.work(room.assignments[-1].id, 200)
    assert (levels(room)[1], overall(room)) == ("strong", before)


def test_a_checks_page_gives_each_questions_success_and_commonest_wrong_answer(room):
    check = room.assign("check", length="16")
    for name, for_b in (("Al Ek", "D"), ("Bo Roy", "d"), ("Cy Lee", "3"), ("Di Marsh", "B")):
        pupil = room.join(name)
        drill = pupil.json(f"/api/v1{pupil.start(check).location}")
        while not drill["finished"]:
            right = right_answer(room.app, drill["id"])
            drill |= pupil.answer(drill, drill["questions"][0], right.replace("B", for_b)).json
    page = words(room.get(f"/work/{check}")).partition("Commonest wrong answer")[2]
    assert "B 25% 1 of 4 D 2 times" in page.partition("100%")[0]
    assert page.count("100% 4 of 4") == 15


def test_a_report_agrees_with_the_gradebook_and_names_nobody_else(room):
    al, sam = room.join("Al Ek"), room.join("Sam Lee")
    for title, right in (("Before", 2), ("After", 6)):
        al.work(check := room.assign("check", title=title, length="6"), right)
    sam.work(check, 1)
    room.form("/work/close")
    room.assign("drill", title="Homework")
    als, sams = reports(room)
    for report, expected in (
        (
            als,
            "2 of 3|Nothing has been missed|Overall mark: 67%|value 33% 100%|Strong: Re",
        ),
        (sams, "Missed or not finished (1): Before.|Overall mark: 9%|Needs more work: Read the"),
    ):
        assert [part for part in expected.split("|") if part not in report] == []
    assert overall(room) == {"Al Ek": "67", "Sam Lee": "9"}
    assert "still open: Homework." in als
    assert "There is still time for 1 assignment." in als
    assert "Before missed 0% After 17%" in sams
    assert "Sam" not in als + room.get(f"/reports?pupil={enrolment(al)}").text
    assert "Al Ek" not in sams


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
    expected = [
        [*row, new] for row, new in zip(csv.reader(io.StringIO(CANVAS)), added, strict=True)
    ]
    expected[3][5] = "7.00"
    assert table(download()) == expected
    expected[4][5], expected[6][5] = "7.00", "EX"
    assert table(download(replace="y", same=f"6-{enrolment(zoe)}")) == expected
    assert download(**{f"into-{paper}": "5"}).status_code == 422
    assert every_row(settings) == before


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
