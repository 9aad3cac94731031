"""A class's pupils and its work share one limit."""

from tests.classroom.school import Class, Pupil, sent_by, words
from trainer.classroom import enrolments


def test_nothing_is_added_past_the_limit_and_a_class_over_it_still_works(app, room, monkeypatch):
    other = Class(app, room.teacher, "9C")
    sam, mover = room.join("Sam Lee"), other.join("Jo Ko")
    room.join("Al Ek")
    check = room.assign("check")
    monkeypatch.setattr(enrolments, "LARGEST_GRADEBOOK", 4)
    assert room.form("/columns", title="Paper", out_of="9").status_code == 303
    listed = sent_by(room.form("/list", names="Mina Roy"))
    for refused in (
        room.form("/work/new", task="deal"),
        room.form("/lessons/binary"),
        room.form(f"/work/copy?from={room.id}", work=[check]),
        room.form("/columns", title="Another", out_of="9"),
        room.form("/list", **listed, confirm="1"),
        Pupil(app).form(f"/join/{room.code}", name="Mina Roy"),
        other.form(f"{mover.page}/move", to=room.id),
    ):
        assert (refused.status_code, "can have only" in words(refused)) == (422, True)
    assert (len(room.enrolments), len(room.assignments)) == (2, 1)

    monkeypatch.setattr(enrolments, "LARGEST_GRADEBOOK", 1)
    sam.work(check, 3)
    room.form("/work/close")
    assert room.marks()["Sam Lee"][0] == "75"
