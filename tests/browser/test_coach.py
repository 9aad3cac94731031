"""Coached games and reviews in a real browser."""

import re

from playwright.sync_api import expect

from game import hint, opening
from game.pool import SHORT_FORM_MOVES, winning_line
from tests.benchmarks.first_visit import transferred
from tests.support.browser import PHONE, api, check_page, pause
from tests.support.table import Table


def lit(page):
    script = "all => all.flatMap((one, n) => one.matches('.lit') ? [n + 1] : [])"
    return page.locator(".column").evaluate_all(script)


def test_a_beginner_starts_from_the_home_page_and_finishes_by_hints(open_page):
    page = open_page("/", PHONE)
    page.get_by_role("link", name="Play with a coach").click()
    table = Table(page)
    expect(page.locator(".card.labelled")).to_have_count(64)
    for head in page.locator(".card.head").all():
        expect(head).to_be_in_viewport(ratio=0.9)
    check_page(page)
    table.skip(winning_line(table.stored()["deal"])[-SHORT_FORM_MOVES:-3])
    for _ in range(20):
        page.keyboard.type("hh")
        expect(table.status).to_have_text(re.compile("^Move column|^You have won"))
        if not (move := re.match(r"Move column (\d) to column (\d)", table.status.inner_text())):
            break
        page.keyboard.type(move[1] + move[2])
    expect(table.status).to_contain_text("You have won")
    page.get_by_role("link", name="Now a whole game").click()
    expect(page.get_by_role("heading", name="Coached · gentle")).to_be_visible()


def test_hints_targets_digits_and_grades(open_page):
    table = Table(open_page("/play?deal=7&mode=coached"))
    page, advice = table.page, hint(opening(7))
    table.button("Hint").click()
    expect(table.status).to_have_text(advice.look)
    assert lit(page) == [6]
    table.button("Show move").click()
    expect(table.status).to_have_text(f"Move column 6 to column 3. {advice.why}")
    assert lit(page) == [3, 6]
    table.type_out(["6-3"])
    table.shows(7, ["6-3"])

    page.keyboard.press("2")
    expect(table.status).to_have_text("Selected #6 of state")
    assert lit(page) == []
    page.keyboard.press("t")
    expect(table.status).to_have_text("Selected #6 of state. It can go to column 5 or 7.")
    assert lit(page) == [5, 7]
    page.keyboard.type("21")
    expect(table.status).to_have_text("Selected #9 of self. It has nowhere to go yet.")

    drill = api(page, "/api/v1/drills", {"kind": "value", "focus": ["9", "6", "2"]})
    answers = f"/api/v1/drills/{drill['id']}/answers"
    while not drill["finished"]:
        asked = drill["questions"][0]
        drill = api(page, answers, {"question": asked["id"], "answer": asked["item"], "ms": 600})
    page.reload()
    expect(page.locator('[data-card="87"]')).to_contain_class("labelled")
    expect(page.locator('[data-card="89"]')).not_to_contain_class("labelled")

    table.button("Options").click()
    check_page(page)
    page.get_by_label("Show digits").uncheck()
    expect(page.locator(".card.labelled")).to_have_count(0)
    table.button("Hard").click()
    table.button("Start a new game").click()
    expect(page.get_by_role("heading", name="Coached · hard")).to_be_visible()
    before = page.url
    table.button("Shuffle").click()
    expect(page).not_to_have_url(before)
    assert table.stored()["grade"] == "hard"


def test_a_deal_that_cannot_be_won_is_offered_in_classic_only(open_page):
    page = open_page("/play?deal=404&mode=coached")
    expect(page.get_by_role("status")).to_contain_text("No moves can win from deal 404")
    page.keyboard.type("1dht")
    page.get_by_role("link", name="Open in Classic").click()
    Table(page).shows(404, [])


def test_lose_a_game_review_it_and_play_on(open_page):
    table = Table(open_page("/play?deal=44", PHONE))
    page, classic = table.page, table.game_id
    table.type_out(["1-2", "deal", "deal", "deal"])
    table.button("Give up").click()
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    page.get_by_role("link", name="Review it").click()

    expect(page.get_by_role("heading", name="Turn 1 was the last")).to_be_in_viewport()
    expect(table.status).to_have_text("Turn 1 of 3. Next: deal. That step lost the game.")
    expect(page.get_by_text("The review can see the stock")).to_be_visible()
    expect(page.get_by_text("#2 of time was tried on #1 of state")).to_be_visible()
    expect(page.get_by_role("link", name="Drill these values: 1 2")).to_be_visible()
    check_page(page)

    table.button("Show a winning line").click()
    page.get_by_role("slider").press("End")
    expect(table.status).to_contain_text("Won.")
    line = api(page, f"/api/v1/games/{classic}/review")["line"]
    table.shows(44, ["deal", *line])
    table.button("Play on from here").click()
    expect(table.status).to_contain_text("The game is won by this step")
    page.get_by_role("slider").fill("5")
    table.button("Play on from here").click()
    expect(page.get_by_role("heading", name="Coached · No. 44")).to_be_visible()
    table.shows(44, ["deal", *line[:5]])
    page.goto(f"/games/{classic}")
    table.button("Show a winning line").click()
    pause(page)
    table.button("Show my game").click()
    table.button("Forward").click()
    table.button("Play on from here").click()
    expect(table.status).to_have_text("No moves can win from turn 2. Go back to turn 1.")
    table.button("Back").click()
    table.button("Play on from here").click()

    expect(page.get_by_role("heading", name="Coached · No. 44")).to_be_visible()
    page.reload()
    table.shows(44, ["deal"])
    table.type_out(line[:2])
    table.shows(44, ["deal", *line[:2]])
    assert table.stored(classic)["status"] == "lost"


def test_a_first_visit_with_the_coach_transfers_under_100_kb(browser, server):
    def visit(page):
        page.goto("/play?mode=coached")
        Table(page)

    assert 10_000 < transferred(browser, server, visit) < 100_000
