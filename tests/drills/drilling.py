"""A drill's page in the browser, and what the server has stored of it."""

import sqlite3
import time
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import api, pause


def look(page):
    """Long enough to have seen the question, so that one key may answer it."""
    page.wait_for_timeout(160)


class Drilling:
    def __init__(self, page, server):
        self.page, self.database = page, server.data / "hexspoke.sqlite3"
        self.keyboard = page.context.new_cdp_session(page)
        if "mode=" in page.url and "mode=practice" not in page.url:
            page.get_by_role("button", name="Start the").click()
        expect(page.locator("#drill")).to_be_visible()
        self.last_key = None
        self.id = page.url.rsplit("/", 1)[1]

    def hand(self):
        """The right answers to the questions in hand."""
        return [q["expected"] for q in api(self.page, f"/api/v1/drills/{self.id}")["questions"]]

    def at(self, number):
        assert self.page.wait_for_function(
            "n => document.getElementById('count').textContent.startsWith(`${n} /`)", arg=number
        )
        look(self.page)

    def answer(self, keys):
        """One key for each question."""
        for key in keys:
            if key.upper() == self.last_key:
                pause(self.page)
            self.last_key = key.upper()
            self.page.keyboard.press(key)
            look(self.page)

    def press(self, *keys):
        """Keys as `é:Digit2`, the character that a layout gives and the key's place."""
        for key, code in (key.rsplit(":", 1) for key in keys):
            text = {"text": key} if len(key) == 1 else {}
            for kind in ("keyDown", "keyUp"):
                event = {"type": kind, "key": key, "code": code, **text}
                self.keyboard.send("Input.dispatchKeyEvent", event)
            if self.page.locator("#entry").is_hidden():
                look(self.page)

    def stored(self, column, count):
        """Waits for at least `count` readings."""
        query = f"select {column} from readings where occasion = ? order by number"
        deadline = time.monotonic() + 20
        with closing(sqlite3.connect(self.database)) as database:
            while len(rows := database.execute(query, [self.id]).fetchall()) < count:
                assert time.monotonic() < deadline, rows
                self.page.wait_for_timeout(30)
        return [value for (value,) in rows]
