from sqlalchemy import select

from tests.classroom.school import Class, Pupil, Teacher, credentials, sent_by, words
from tests.support.visitor import PASSWORD
from trainer.accounts.tables import Player


def listed(room):
    return [(enrolment.name, enrolment.school_id, enrolment.email) for enrolment in room.enrolments]


def reset(room, page):
    run = sent_by(room.get("/cards")).get("run", "0")
    return room.form("/cards", run=run, pupil=page.rpartition("/")[2])


def test_resetting_and_renaming(app, room):
    sam = room.join("Smelly")
    room.form(sam.page, name="Sam Lee", timing="Usual time", school_id=" 007 ")
    assert listed(room) == [("Sam Lee", "007", None)]
    assert sam.me["name"] == "Sam Lee"
    assert room.form(sam.page, name="Al", timing="Usual time", email="a\0b").status_code == 422

    [(login, password)] = credentials(reset(room, sam.page))
    assert sam.me is None
    assert sam.sign_in(login, sam.password).status_code == 403
    assert sam.sign_in("Sam Lee", password).status_code == 303


def test_a_teacher_has_no_power_over_an_account_that_is_not_only_theirs(app, room, stored):
    adult = Pupil(app)
    adult.take_name("Grown Up")
    room.join("Grown Up", adult)
    other, shared = Class(app, Teacher(app, "Mr Ek")), room.join("In Two")
    cases = [(room, adult, adult.page), (room, shared, shared.page)]
    cases.append((other, shared, other.join("In Two", shared).page))

    for held, pupil, page in cases:
        name = pupil.me["name"]
        assert reset(held, page).status_code == 403
        thief = Pupil(app)
        thief.form(f"/join/{held.code}", name=name, way="ask")
        with thief.client.session_transaction() as session:
            pair = f"{session['knock']}:{page.rpartition('/')[2]}"
        assert held.form("/knocks", admit=pair).status_code == 403
        held.form(page, name="Renamed", timing="No timing")
        assert pupil.me["name"] == name
        assert "within 2 s" in words(pupil.get("/account"))
    for held, _, page in cases[:2]:
        held.form(f"{page}/remove", account="on")
    assert {"Grown Up", "In Two"} <= set(stored(select(Player.name)))
    assert Pupil(app).sign_in("Grown Up", PASSWORD).status_code == 303


def test_moving_and_removing(app, room, stored):
    sam, club = room.join("Sam Lee"), Class(app, room.teacher, "Club")
    sam.work(room.assign("check"), 2)
    theirs = Class(app, Teacher(app, "Mr Ek"))
    assert room.form(f"{sam.page}/move", to=theirs.id).status_code == 422
    room.form(f"{sam.page}/move", to=club.id)
    assert (room.marks(), club.marks()) == (
        {"Sam Lee": ["50", "2 of 4, moved to Club"]},
        {"Sam Lee": []},
    )
    assert "the gradebook of 9B" in words(club.get(sam.page))
    room.form("/work/close")
    club.form(f"{sam.page}/move", to=room.id)
    assert (room.marks(), club.marks()) == ({"Sam Lee": ["50", "2 of 4"]}, {})

    room.form(f"{sam.page}/remove")
    assert sam.json("/api/v1/progress")["answers"] == 4
    assert "no longer in a class" in words(sam.get("/class"))
    room.form(f"{room.join('Al Ek').page}/remove", account="on")
    room.add_list("Never Came")
    room.form(f"/pupils/{room.enrolments[0].id}/remove")
    assert set(stored(select(Player.name))) == {"Ms Okafor", "Mr Ek", "Sam Lee"}


def test_a_pupils_download_has_what_the_class_keeps_about_them(room):
    sam = room.join("Sam Lee")
    room.form(sam.page, name="Sam Lee", timing="Double time", email="sam@example.org")
    sam.work(room.assign("check", title="Friday test"), 2)
    with room.app.test_request_context():
        url = room.app.url_for("downloads.as_json")
    download = sam.get(url).text
    assert all(kept in download for kept in ("sam@example.org", "Friday test", "9B"))


def test_a_classmates_id_is_refused(room):
    sam, al = room.join("Sam Lee"), room.join("Al Ek")
    for _ in range(2):
        assert room.form(sam.page, name="Sam Lee", timing="Usual time", school_id="a7").location
    refused = room.form(al.page, name="Al Eck", timing="Usual time", school_id=" A7")
    assert (refused.status_code, "Sam Lee has the ID" in words(refused)) == (422, True)
    assert listed(room) == [("Sam Lee", "a7", None), ("Al Ek", None, None)]


def merge(room, kept, other):
    return room.form(f"{kept.page}/merge", other=other.page.rpartition("/")[2])


def test_a_merge_shows_both_and_keeps_every_attempt(app, room, stored):
    club = Class(app, room.teacher, "Club")
    zoe, twin = room.join("Zoe Marsh"), room.join("Zoë Marsh", way="new")
    room.form(twin.page, name="Zoë Marsh", timing="Double time", school_id="7", email="z@x.org")
    both, one = room.assign("check", counts="first"), room.assign("check")
    twin.work(both, 1)
    zoe.work(both, 4)
    half_done = twin.work(one, 4, stop_after=2)
    room.form("/work/close")
    twin.carry_on(half_done, 4)
    twin.work(room.assign("drill"), 4)
    page = twin.page
    club.join("Zoë Marsh", twin).work(club.assign("check"), 3)
    twin.page = page

    shown = words(room.get(f"{zoe.page}/merge?other={page.rpartition('/')[2]}"))
    assert all(fact in shown for fact in ("Zoe Marsh", "z@x.org", "1 of 4", "4 of 4"))
    assert merge(room, zoe, zoe).status_code == 422
    assert [merge(room, zoe, twin).status_code for _ in range(2)] == [303, 404]
    assert (listed(room), room.enrolments[0].target_ms) == ([("Zoe Marsh", "7", "z@x.org")], 4000)
    assert room.marks()["Zoe Marsh"] == [
        *("25", "1 of 4", "50", "2 of 4 answered, 2 right, more done late", "100", "Goal met")
    ]
    assert club.marks() == {"Zoë Marsh": ["75", "3 of 4"]}
    assert zoe.json("/api/v1/progress")["answers"] == 20
    assert twin.me is None
    assert set(stored(select(Player.name))) == {"Ms Okafor", "Zoe Marsh"}


def test_a_merge_opens_no_account_that_the_teacher_does_not_control(app, room):
    own = Pupil(app)
    own.take_name("Sam Lee")
    room.join("Sam Lee", own)
    made = room.join("Sam Lee", way="new")
    made.work(room.assign("check"), 2)
    assert merge(room, made, own).status_code == 403
    assert merge(room, own, made).status_code == 303
    assert room.marks() == {"Sam Lee": ["50", "2 of 4"]}
    assert made.me is None
    assert made.sign_in("Sam Lee", made.password).status_code == 403
    assert reset(room, own.page).status_code == 403
