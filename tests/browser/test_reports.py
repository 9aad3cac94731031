"""Reports on paper, and the other pages of marks on a phone."""

import re

import pytest

from tests.classroom.school import Class, due
from tests.classroom.test_marks import give, own_column
from tests.support.browser import PHONE, check_page
from tests.support.server import Server
from trainer.app import create_app
from trainer.core.settings import Settings
from trainer.core.site import site

LONG = "Homework With Many Wide Words About Two’s Complement And Whole Numbers, Week"
KINDS = "bin-hex", "hex-bin", "dec-hex", "hex-dec", "bin-dec", "dec-bin"


@pytest.fixture
def room(tmp_path):
    """Its first pupil has more of everything than a report shows, under the longest titles."""
    app = create_app(Settings(tmp_path, rate_limits=False))
    with site(app).resources:
        room = Class(app, name=LONG)
        pupil = room.join(f"Al {LONG}")
        room.join("Zoë Marsh")
        for kind in KINDS:
            pupil.work(room.assign("check", kind=f"{kind}/8", length="1"), 0)
            for bits, right in ((4, 6), (8, 4), (16, 0)):
                check = room.assign("check", kind=f"{kind}/{bits}", length="6", title=LONG)
                pupil.work(check, right)
            room.assign("check", title=LONG)
        room.form("/work/close")
        for week in range(3):
            room.assign("drill", title=LONG, **due(days=-1))
            give(room, own_column(room, f"{LONG} {week}"), pupil, "EX")
        yield room


def test_each_report_prints_on_one_page(open_page, room, tmp_path):
    with Server(tmp_path) as server:
        page = open_page(f"{room.url}/marks", PHONE, on=server)
        page.get_by_label("Name").fill("Ms Okafor")
        page.get_by_label("Password").fill(room.teacher.password)
        page.keyboard.press("Enter")
        for view in ("Topics", "Reports"):
            page.get_by_role("link", name=view).click()
            page.wait_for_url(f"**/{view.lower()}")
            check_page(page)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
