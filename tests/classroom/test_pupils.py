import io
import json
from pathlib import Path

from sqlalchemy import select

from tests.classroom.school import Class, Pupil, Teacher, credentials, sent_by, words
from tests.support.rows import every_row
from tests.support.visitor import PASSWORD
from trainer.accounts.tables import Player
from trainer.classroom.pupils import places
from trainer.rosters import MAX_BYTES

ROSTERS = Path(__file__).parents[1] / "data" / "rosters"


def upload(room, content):
    return room.form("/list", file=(io.BytesIO(content), "list.csv"))


def listed(room):
    return [(place.name, place.school_id, place.email) for place in room.places]


def reset(room, page):
    run = sent_by(room.get("/cards")).get("run", "0")
    return room.form("/cards", run=run, pupil=page.rpartition("/")[2])


def test_every_sample_list_goes_in_as_previewed_and_only_once(app, settings):
    teacher = Teacher(app)
    for file, expected in json.loads((ROSTERS / "expected.json").read_text("utf-8")).items():
        room, content = Class(app, teacher), (ROSTERS / file).read_bytes()
        before = every_row(settings)
        preview = upload(room, content)
        assert every_row(settings) == before
        for _ in range(2):
            room.form("/list", **sent_by(preview), confirm="1")
        assert [place.name for place in room.places] == expected
        assert "Nobody new" in words(upload(room, content))


def test_a_correction_is_previewed_before_it_is_stored(room):
    preview = upload(room, "Łęcka;Żaneta\nWójcik;Michał\n;\nNowak;Ola".encode("cp1250"))
    corrections = {"encoding": "cp1250", "role-1": "family", "role-2": "given"}
    unseen = room.form("/list", **sent_by(preview), **corrections, confirm="1")
    assert unseen.status_code == 409
    assert room.places == []
    room.form("/list", **sent_by(unseen) | corrections | {"add": ["0", "1"]}, confirm="1")
    assert [place.name for place in room.places] == ["Żaneta Łęcka", "Michał Wójcik"]


def test_a_list_fills_in_the_ids_of_pupils_who_joined_by_code(room):
    room.join("sam lee")
    preview = room.form("/list", names="Name,ID\nSam Lee,007\nSam Lee,008\nTotal,2")
    assert "1 row skipped" in words(preview)
    room.form("/list", **sent_by(preview), confirm="1")
    assert listed(room) == [("sam lee", "007", None), ("Sam Lee", "008", None)]


def test_a_bad_list_is_refused_with_its_cause_and_stores_nobody(room, monkeypatch):
    carried = sent_by(upload(room, "Zoë Ek\n".encode()))
    for response, cause in (
        (upload(room, b"%PDF-1.7\n"), "PDF"),
        (upload(room, b"a\n" * (MAX_BYTES // 2 + 1)), "larger than 5 MB"),
        (room.form("/list", names="  "), "Paste some names"),
        (room.form("/list", carried="é"), "damaged"),
        (room.form("/list", **carried, encoding="rot13", confirm="1"), "another encoding"),
        (room.form("/list", **carried | {"role-1": "boss"}, confirm="1"), "boss"),
    ):
        assert response.status_code == 422
        assert cause in words(response)
    monkeypatch.setattr(places, "LARGEST_CLASS", 2)
    three = sent_by(room.form("/list", names="Al Ek\nBo Ek\nCy Ek")) | {"add": ["0", "1", "2"]}
    assert "at most 2 pupils" in words(room.form("/list", **three, confirm="1"))
    assert room.places == []


def test_cards_sign_pupils_in_and_survive_a_reload(app, room, settings):
    longest = "Maximiliana " + "Wolfeschlegelsteinhausen" * 2 + "b" * 20
    room.add_list(f"Sam Lee\nSam Lee\n李明\n{longest}\n{longest}")
    form = sent_by(room.get("/cards"))
    cards = credentials(room.form("/cards", **form))
    assert room.form("/cards", **form).status_code == 409
    signed_in = set()
    for login, password in cards:
        pupil = Pupil(app)
        pupil.sign_in(login, password)
        signed_in.add(pupil.me["id"])
        assert password not in repr(every_row(settings))
    assert len(signed_in) == 5


def test_a_name_signs_in_from_a_keyboard_without_its_accents(app, room):
    room.add_list("Łucja Nguyễn-O’Neill")
    [(login, password)] = room.make_cards()
    assert login == "lucja nguyen-oneill"
    for typed in (login, "Łucja Nguyễn-O’Neill", "Lucja Nguyen-O'Neill"):
        assert Pupil(app).sign_in(typed, password).status_code == 303


def test_namesakes_sign_in_by_the_heading_of_their_card(app, room):
    room.add_list("Sam Lee\nSam Lee")
    for number, (_, password) in enumerate(room.make_cards(), 1):
        assert Pupil(app).sign_in(f"Sam Lee ({number})", password).status_code == 303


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
    assert (room.marks(), club.marks()) == ({}, {"Sam Lee": []})
    club.form(f"{sam.page}/move", to=room.id)
    assert room.marks() == {"Sam Lee": ["50", "2 of 4"]}

    room.form(f"{sam.page}/remove")
    assert sam.json("/api/v1/progress")["answers"] == 4
    room.form(f"{room.join('Al Ek').page}/remove", account="on")
    room.add_list("Never Came")
    room.form(f"/pupils/{room.places[0].id}/remove")
    assert set(stored(select(Player.name))) == {"Ms Okafor", "Mr Ek", "Sam Lee"}


def test_a_pupils_download_has_what_the_class_keeps_about_them(room):
    sam = room.join("Sam Lee")
    room.form(sam.page, name="Sam Lee", timing="Double time", email="sam@example.org")
    sam.work(room.assign("check", title="Friday test"), 2)
    with room.app.test_request_context():
        url = room.app.url_for("downloads.as_json")
    download = sam.get(url).text
    assert all(kept in download for kept in ("sam@example.org", "Friday test", "9B"))
