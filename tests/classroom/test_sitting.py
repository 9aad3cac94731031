"""On a shared computer, work opens only once the pupil has said who they are."""

import html
import re

import pytest
from sqlalchemy import select

from tests.classroom.school import Pupil, sent_by, words
from trainer.drills.tables import Drill

ASKS = "Are you Sam Lee?"


def say_yes(pupil, page, **fields):
    action = re.search(r'<form method="post" class="row before" *(?:action="([^"]*)")?', page.text)
    url = html.unescape(action[1] or page.request.path)
    return pupil.client.post(url, data=sent_by(page) | fields)


def test_practice_a_set_deal_and_a_race_already_joined_ask_every_time(room):
    sam = room.join("Sam Lee")
    drill, deal = (f"/class/work/{room.assign(task)}" for task in ("drill", "deal"))
    room.form("/race/new", topics=["value/4"], minutes="5")
    race = f"/class/race/{room.id}"
    for url, fields, opens in (
        (drill, {"practise": "1"}, "/drills/new?kind=value&bits=4"),
        (deal, {}, "/play?deal="),
        (race, {}, sam.form(race).location),
    ):
        assert ASKS in words(page := sam.get(url))
        assert say_yes(sam, page, **fields).location.startswith(opens)
    assert room.stored(select(Drill.mode)) == ["race"]


@pytest.mark.parametrize(
    "url", ["/drills/new?kind=add%2F8%2Ctwos%2F8", "/drills/{}", "/play?deal=7", "/tutorial/bits"]
)
def test_after_a_break_every_other_way_in_asks(room, wait, url):
    sam = room.join("Sam Lee")
    url = url.format(sam.start(room.assign("check")).location.rpartition("/")[2])
    wait(minutes=4)
    sam.get("/api/pages/class-work")
    wait(minutes=2)
    sam.get("/")
    assert ASKS in words(page := sam.get(url))
    assert say_yes(sam, page).location == url
    opened = sam.get(url)
    assert (opened.status_code, ASKS in words(opened)) == (200, False)


def test_only_a_pupil_who_has_left_a_shared_computer_is_asked(app, room, wait):
    busy, gone, at_home = room.join("Al Ek"), room.join("Jo Ko"), room.join("Mo Li", stay="on")
    alone, drill = Pupil(app), busy.start_drill()
    alone.take_name("Bo")
    for question in drill["questions"][:3]:
        wait(minutes=4)
        busy.answer(drill, question, "1")
    asked = ["Who is here?" in one.get("/play").text for one in (busy, gone, at_home, alone)]
    assert asked == [False, True, False, False]


def test_an_old_tab_cannot_say_yes_for_the_next_pupil(room, wait):
    browser = room.join("Sam Lee")
    sams = browser.me["id"]
    browser.form("/join/someone-else")
    room.join("Al Ek", browser)
    wait(minutes=6)
    assert browser.form("/class/still-here", page_for=sams).status_code == 409
    assert "Are you Al Ek?" in words(browser.get("/play"))
