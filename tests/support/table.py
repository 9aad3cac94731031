"""A player's eyes and hands at the table."""

import re

from playwright.sync_api import expect

from game import Move, replay
from tests.support.browser import api, pause

SHOWS = """(wanted) => wanted === [...document.querySelectorAll(".pile")]
    .map((pile) => [...pile.children].map((card) => card.dataset.card).join(" ")).join("|")"""
SKIP = """async ([url, moves]) => {
    const { get, post } = await import("/static/core/api.js");
    let { turn } = await get(url);
    for (const move of moves) await post(`${url}/moves`, { move, turn: turn++ });
}"""


class Table:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        expect(page.locator(".pile .card").first).to_be_attached()

    @classmethod
    def calling(cls, settings_page, path):
        """With "Call the card" turned on."""
        settings_page.get_by_label("Call the card").check()
        settings_page.get_by_role("button", name="Save settings").click()
        settings_page.goto(path)
        return cls(settings_page)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def column(self, number):
        return self.page.get_by_role("button", name=f"Column {number},")

    @property
    def game_id(self):
        return self.page.evaluate("history.state.game")

    def stored(self, game_id=None):
        return api(self.page, f"/api/v1/games/{game_id or self.game_id}")

    def shows(self, deal, moves, suits=4):
        """Waits until the cards lie as those moves leave them."""
        columns = replay(deal, map(Move.parse, moves), suits).columns
        wanted = "|".join(" ".join(map(str, column)) for column in columns)
        for _ in range(600):
            if self.page.evaluate(SHOWS, wanted):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"The table never showed {wanted}: {self.status.inner_text()}")

    def skip(self, moves):
        """Gets past moves that are not under test, without drawing them."""
        self.page.evaluate(SKIP, [f"/api/v1/games/{self.game_id}", list(map(str, moves))])
        self.page.reload()
        expect(self.page.locator(".pile .card").first).to_be_attached()

    def tap_out(self, moves):
        """As fast as can be, short of a double tap on Deal, without waiting for the table."""
        across = self.page.locator("#tableau").bounding_box()
        deal = self.page.locator("#deal").bounding_box()
        for move in moves:
            if move == "deal":
                self.sees_the_deal()
                self.page.touchscreen.tap(deal["x"] + 20, deal["y"] + 20)
                pause(self.page)
                continue
            for number in map(int, move.split("-")):
                x = across["x"] + (number - 0.5) * across["width"] / 8
                self.page.touchscreen.tap(x, across["y"] + across["height"] / 2)

    def type_out(self, moves):
        """At once, except that a deal straight after a deal waits to see the first."""
        keys = "".join(moves).replace("deal", "d").replace("-", "")
        for n, part in enumerate(re.split("(?<=d)(?=d)", keys)):
            if n:
                self.sees_the_deal()
            self.page.keyboard.type(part)

    def sees_the_deal(self):
        expect(self.page.locator("#deal")).to_have_attribute("aria-disabled", "false")
