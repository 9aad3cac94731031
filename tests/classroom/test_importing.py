"""Who on a list is who in the class."""

import re

import pytest

from tests.classroom.school import sent_by, words


def preview_of(room, *rows):
    return room.form("/list", names="\n".join(["Name,ID,Email", *rows]))


def as_it_stands(preview):
    """All that a browser would send."""
    selects = re.findall(r'<select [^>]*name="(who-\d+)".*?selected value="(.*?)"', preview.text)
    return sent_by(preview) | dict(selects)


def ids(room):
    return [(place.name, place.school_id) for place in room.places]


@pytest.mark.parametrize("send", [sent_by, as_it_stands])
def test_accents_and_punctuation_do_not_split_a_pupil(room, send):
    room.add_list("Zoe Marsh\nUna ODarragh\nAl Ek")
    preview = preview_of(room, "Úna O'Darragh,2,", "Zoë Marsh,1,z@example.org")
    assert "Zoë Marsh (1, z@example.org) on the list is Zoe Marsh" in words(preview)
    assert "1 in the class but not on this list Al Ek They stay" in words(preview)
    room.form("/list", **send(preview), confirm="1")
    assert ids(room) == [("Zoe Marsh", "1"), ("Una ODarragh", "2"), ("Al Ek", None)]
    assert room.places[0].email == "z@example.org"


def test_a_likely_match_can_be_refused(room):
    room.join("Zoe Marsh")
    room.form("/list", **sent_by(preview_of(room, "Zoë Marsh,1,")), confirm="1", **{"who-0": "new"})
    assert ids(room) == [("Zoe Marsh", None), ("Zoë Marsh", "1")]


def test_only_the_teacher_gives_namesakes_their_ids(room):
    room.add_list("Sam Lee\nSam Lee")
    first, second = (place.id for place in room.places)
    preview = preview_of(room, "Sam Lee,1,", "Sam Lee,2,")
    assert "not on this list" not in words(preview)
    for send in (sent_by, as_it_stands):
        room.form("/list", **send(preview), confirm="1")
        assert "Left 2 namesakes undecided" in words(room.get("/pupils"))
        assert ids(room) == [("Sam Lee", None)] * 2

    twice = room.form(
        "/list", **sent_by(preview), confirm="1", **{"who-0": second, "who-1": second}
    )
    assert (twice.status_code, "chosen for two rows" in words(twice)) == (422, True)
    assert ids(room) == [("Sam Lee", None)] * 2
    room.form("/list", **as_it_stands(twice) | {"who-1": first}, confirm="1")
    assert ids(room) == [("Sam Lee", "2"), ("Sam Lee", "1")]


def test_a_preview_is_stale_once_a_namesake_has_come(room):
    room.add_list("Sam Lee")
    preview = preview_of(room, "Sam Lee,1,")
    room.form("/list", **sent_by(room.form("/list", names="Sam Lee\nSam Lee")), confirm="1")
    assert room.form("/list", **sent_by(preview), confirm="1").status_code == 409
    assert ids(room) == [("Sam Lee", None)] * 2


def test_the_preview_quotes_doubtful_cells(room):
    preview = room.form("/list", names="Igama;Isibongo\nIsla;Thorne\nKofi;Brandreth")
    assert "“Igama”, “Isibongo” was read as a pupil" in words(preview)
