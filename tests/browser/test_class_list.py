"""The preview of a class list, on a phone."""

import re

import pytest

from tests.browser.test_lesson import press
from tests.support.browser import PHONE
from tests.support.server import Server

SPARE_WIDTH = """select => {
    const whole = select.cloneNode(true);
    whole.style.cssText = "position: absolute; width: max-content; max-width: none";
    select.after(whole);
    return select.offsetWidth - whole.offsetWidth;
}"""


@pytest.mark.slow
def test_a_columns_choices_are_not_clipped(open_page, tmp_path):
    with Server(tmp_path / "data") as server:
        page = open_page(re.search(r"/teach/invitations/\S+", server.output)[0], on=server)
        page.set_viewport_size(PHONE["viewport"])
        page.get_by_label("Your name").fill("Ms Roy")
        page.get_by_label("Choose a password").fill("eight spokes")
        press(page, "Make my account")
        page.get_by_label("Class name").fill("9B")
        press(page, "Make the class")
        press(page, "Add a class list")
        page.get_by_label("Paste or type names").fill("Surname,Forename\nOkafor,Mina")
        press(page, "Preview the names")
        page.wait_for_selector(".column select")
        page.wait_for_load_state()
        assert page.get_by_label("1. Surname").evaluate(SPARE_WIDTH) >= 0
