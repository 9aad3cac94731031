"""Nobody is marked down for what they could not have done, and a change says what it will do."""

from datetime import UTC, datetime

import pytest

from tests.classroom.school import Class, due, sent_by, words
from tests.classroom.test_marks import give, overall, reports
from tests.classroom.test_setting import arrange, enrolment
from tests.support.rows import every_row


@pytest.fixture
def club(app, room):
    return Class(app, room.teacher, "Club")


def test_homework_that_was_due_before_a_pupil_came_is_not_set_for_them(room, club, wait):
    _, moved = room.join("Al Ek"), club.join("Mo Ved")
    homework = room.assign("check", **due(hours=1))
    room.assign("check", title="Still to come", **due(hours=5))
    wait(hours=2)
    joined = room.join("Jo Ined")
    club.form(f"{moved.page}/move", to=room.id)
    for _ in ("open", "closed"):
        assert overall(room) == {"Al Ek": "0", "Jo Ined": "", "Mo Ved": ""}
        assert (
            room.marks()["Mo Ved"] == room.marks()["Jo Ined"] == ["", "Not set", "", "Not started"]
        )
        assert joined.start(homework).status_code == 404
        room.form("/work/close")
    arrange(room, homework, joined, "longer", **due(hours=1))
    joined.work(homework, 3)
    wait(hours=2)
    assert room.marks()["Jo Ined"][:2] == ["75", "3 of 4"]


def test_an_extension_that_cannot_be_used_marks_nobody_down(room, wait):
    check = room.assign("check")
    room.form("/work/close")
    late = room.join("Jo Ined")
    wait(hours=2)
    arrange(room, check, late, "longer", **due(hours=-1))
    room.form("/archive", archive="1")
    assert "archived class" in words(arrange(room, check, late, "longer", **due(hours=1)))
    room.form("/archive")
    assert room.marks() == {"Jo Ined": ["", "Not set"]}


def test_archiving_spares_homework_that_is_not_due_and_says_so_first(room, settings):
    sam, al = room.join("Sam Lee"), room.join("Al Ek")
    sam.work(room.assign("check", title="Quiz"), 4)
    al.work(room.assign("check", title="Homework", **due(days=3)), 1, stop_after=1)
    room.get()
    before = every_row(settings)
    asked = room.get("/archive")
    assert every_row(settings) == before
    assert "Al Ek: Overall goes from no mark to 0%." in words(asked)
    assert "Homework: from unfinished to not counted 1 of 4 answered" in words(asked)
    assert "Sam Lee" not in words(asked)
    for _ in range(2):
        room.form("/archive", **sent_by(asked))
        assert overall(room) == {"Al Ek": "0", "Sam Lee": "100"}
    assert "Al Ek: Overall goes from 0% to no mark." in words(room.get("/archive"))
    room.form("/archive", **sent_by(room.get("/archive")))
    assert "Carry on" in words(al.get("/class"))


def test_moving_spares_homework_that_is_begun_and_says_so_first(room, club, wait):
    sam = room.join("Sam Lee")
    sam.work(room.assign("check"), 4)
    sam.work(room.assign("check", title="Homework", length="16", **due(hours=1)), 3, stop_after=3)
    asked = room.get(f"{sam.page}/move?to={club.id}")
    assert "Overall stays 100%. Homework: from unfinished to not counted" in words(asked)
    assert club.marks() == {}
    assert [room.form(f"{sam.page}/move", **sent_by(asked)).status_code for _ in "12"] == [303, 404]
    assert room.marks()["Sam Lee"][2:] == ["", "3 of 16 answered, moved to Club"]
    wait(hours=2)
    club.form(f"{sam.page}/move", to=room.id)
    assert (room.marks()["Sam Lee"][2:], overall(room)) == (["", "Not set"], {"Sam Lee": "100"})


def test_a_pupil_who_left_and_joins_again_by_the_code_has_one_line(room, club, wait):
    sam = room.join("Sam Lee")
    sam.work(room.assign("check"), 3)
    room.assign("check", **due(minutes=1))
    wait(minutes=5)
    before = room.marks()
    room.form(f"{sam.page}/move", to=club.id)
    assert sam.start(room.assignments[0].id).status_code == 404
    assert "Sam Lee is now in Club" in words(room.get())
    assert "Sam" not in words(room.get("/pupils")) + words(room.get("/live"))
    room.join("Sam Lee", sam)
    assert room.marks() == before == {"Sam Lee": ["75", "3 of 4", "", "Not started, overdue"]}


def test_a_class_that_a_pupil_has_left_loses_their_email_with_their_account(room, club, settings):
    sam = room.join("Sam Lee")
    room.form(sam.page, name="Sam Lee", timing="Usual time", email="sam@x.org")
    sam.work(room.assign("check"), 3)
    room.form(f"{sam.page}/move", to=club.id)
    club.form(f"{sam.page}/remove", account="on")
    assert sam.me is None
    assert room.marks() == {"Sam Lee": ["75", "3 of 4, moved to Club"]}
    assert "sam@x.org" not in repr(every_row(settings))


def test_a_moved_pupils_extension_keeps_nothing_in_the_old_live_view(room, club):
    sam, _ = room.join("Sam Lee"), room.join("Al Ek")
    arrange(room, room.assign("check", title="Quiz"), sam, "longer", **due(days=2))
    room.form("/work/close")
    assert "Quiz" in words(room.part("/live"))
    room.form(f"{sam.page}/move", to=club.id)
    assert "Quiz" not in words(room.part("/live"))


@pytest.fixture
def catch_up(room):
    """It is set for Sam, and not for Al."""
    sam, al = room.join("Sam Lee"), room.join("Al Ek")
    check = room.assign("check", title="Quiz", length="8")
    sam.work(check, 0), al.work(check, 8)
    room.form("/work/close")
    room.form("/topics", topic="value/4")
    return room.assignments[-1]


def test_ending_a_lesson_leaves_catch_up_open(room, catch_up):
    assert "End the lesson" not in words(room.get())
    room.form("/lessons/place-value")
    room.form("/work/close")
    assert [one.id for one in room.assignments if not (one.closed_at or one.due_at)] == [
        catch_up.id
    ]


def test_catch_up_that_is_renamed_is_not_set_twice(room, catch_up):
    room.form(f"/work/{catch_up.id}", title="A little more")
    room.form("/topics", topic="value/4")
    assert [one.title for one in room.assignments] == ["Quiz", "A little more"]


def test_catch_up_is_not_copied_to_another_class(room, club, catch_up):
    url = f"/work/copy?from={room.id}"
    assert catch_up.id not in club.get(url).text
    assert "Catch-up is not copied" in words(club.form(url, work=catch_up.id))
    club.form(url, work=[one.id for one in room.assignments])
    assert [one.title for one in club.assignments] == ["Quiz"]


def test_homework_that_is_renamed_is_not_set_again_with_its_lesson(room):
    room.form("/lessons/place-value")
    room.form("/work/close")
    homework = room.assignments[-1]
    room.form(f"/work/{homework.id}", title="For Friday", **due(days=3))
    room.form("/lessons/place-value")
    assert [one.id for one in room.assignments if one.due_at] == [homework.id]


@pytest.mark.parametrize(
    ("opens", "due_at"),
    [
        ({"opens_date": "2093-10-21"}, datetime(2093, 10, 27, 23, 59, 59, tzinfo=UTC)),
        (
            {"opens_date": "2093-03-25", "opens_time": "23:30"},
            datetime(2093, 3, 31, 22, 59, 59, tzinfo=UTC),
        ),
    ],
)
def test_homework_is_six_days_later_on_the_calendar_when_the_clocks_change(room, opens, due_at):
    room.teacher.client.set_cookie("zone", "Europe/London")
    room.form("/lessons/place-value", **opens)
    assert room.assignments[-1].due_at == due_at


def test_every_page_takes_the_same_first_and_latest_attempt(room):
    sam = room.join("Sam Lee")
    for attempts in ((1, 4), (2, 3)):
        check = room.assign("check", attempts="2")
        for right in attempts:
            sam.work(check, right)
    sam.work(room.assign("drill"), 0)
    assert "Read the value 25% 75%" in reports(room)[0]
    assert "The average went from 25% to 75%." in words(room.get("/charts"))
    progress = words(sam.get("/progress"))
    assert "First" in progress
    assert ("1 of 4" in progress, "3 of 4" in progress, "0 of 4" in progress) == (True, True, False)


def test_missed_work_is_0_in_its_columns_average_too(room):
    sam, _ = room.join("Sam Lee"), room.join("Al Ek")
    sam.work(check := room.assign("check"), 4)
    assert "Average 100% 100%" in words(room.get("/marks"))
    room.form("/work/close")
    assert "Average 50% 50%" in words(room.get("/marks"))
    assert "with an average of 50%" in words(room.get(f"/work/{check}"))
    assert "1 of 2 50%" in words(room.get())


def test_an_old_tab_neither_reopens_nor_closes_work(room):
    sam, check = room.join("Sam Lee"), room.assign("check")
    page = f"/work/{check}"
    while_open = sent_by(room.get(page))
    room.form("/work/close")
    while_closed = sent_by(room.get(page))
    room.form(page, **while_open, title="Renamed")
    assert (room.assignments[0].title, sam.start(check).status_code) == ("Renamed", 409)
    room.form(f"{page}/reopen")
    room.form(page, **while_closed)
    assert sam.start(check).status_code == 303


def test_reopening_says_first_whose_marks_change(room):
    sam, al, mina = map(room.join, ("Sam Lee", "Al Ek", "Mina Roy"))
    check = room.assign("check", title="Quiz")
    begun, _ = sam.work(check, 4, stop_after=1), mina.work(check, 2)
    room.form("/work/close")
    sam.carry_on(begun, 4)
    asked = words(room.get(f"/work/{check}/reopen"))
    assert "Al Ek: Overall goes from 0% to no mark." in asked
    assert "Sam Lee: Overall goes from 25% to 100%." in asked
    assert "Mina" not in asked
    assert al.start(check).status_code == 409
    room.form(f"/work/{check}/reopen")
    assert overall(room) == {"Al Ek": "", "Mina Roy": "50", "Sam Lee": "100"}


def test_a_merge_says_first_whose_decision_wins(room):
    kept, twin = room.join("Sam Lee"), room.join("Samuel Roy")
    quiz, test = (room.assign("check", title=title) for title in ("Quiz", "Test"))
    give(room, quiz, kept, "80", "Oral"), give(room, quiz, twin, "20", "Later")
    give(room, test, twin, "40", "Paper")
    asked = words(room.get(f"{kept.page}/merge?other={enrolment(twin)}"))
    assert "the one that you keep wins" in asked
    assert "Sam Lee: Overall goes from 80% to 60%." in asked
    assert "Samuel Roy: Overall" not in asked
    assert twin.me is not None
    room.form(f"{kept.page}/merge", other=enrolment(twin))
    assert room.marks()["Sam Lee"][::2] == ["80", "40"]


def test_accepting_and_voiding_say_what_really_follows(room):
    sam, check = room.join("Sam Lee"), room.assign("check")
    page, begun = f"/work/{check}", sam.work(check, 4, stop_after=1)
    room.form("/work/close")
    sam.carry_on(begun, 4)
    give(room, check, sam, "60", "Oral")
    assert "Your own mark holds, even if you accept this." in words(room.get(page))
    room.form(f"{page}/late/{enrolment(sam)}")
    said = words(room.get(page))
    assert ("Your own mark of 60% still holds" in said, "now counts" in said) == (True, False)
    room.form(f"{page}/attempts/{begun}", void="1")
    assert "To let Sam Lee try again, give them longer." in words(room.get(page))
