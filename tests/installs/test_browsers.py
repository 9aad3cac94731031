"""The main journeys in Firefox and WebKit, and the check that holds us to their older versions."""

import os
import re
import shutil
import subprocess
import time

import pytest

from tests.support.client import Client
from tests.support.deals import SHORTEST_WIN, WINS
from tests.support.server import ROOT, Server
from tests.support.webdriver import ENTER, Firefox, WebKit, eventually

FLASH_OVER = "return ['mask', ''].includes(document.getElementById('drill').dataset.flash)"
MASKED = """return document.querySelector("#cover svg").getBoundingClientRect().height > 100
    && getComputedStyle(document.getElementById("figure")).visibility === "hidden";"""
# Neither driver can give a running browser a touch screen, so this applies the styles for one.
AS_IF_BY_TOUCH = """const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const coarse = rules.filter((rule) => rule.media?.mediaText === "(pointer: coarse)");
    for (const rule of coarse) rule.media.mediaText = "all";
    return coarse.length"""
TOO_NEW = {
    "css": [
        "p:has(a) { color: red }",
        "p { height: 100dvh }",
        "p { --height: calc(1px + 2cqh) }",
        "p { color: color-mix(in srgb, red, blue) }",
        "p { container-type: size }",
        "p { grid-template-columns: subgrid }",
        "p { mask-image: none }",
        "p { & a { color: red } }",
        "p { a { color: red } }",
        "@container (width: 1px) { p { color: red } }",
        "@media (width < 30rem) { p { color: red } }",
        "@supports (height: 1dvh) { p { height: 1cqh } }",
    ],
    "js": [
        "/(?<=a)b/.test('');",
        "new RegExp(`(?<!a)${1}`);",
        "[2, 1].toSorted();",
        "(unknown) => unknown.toSorted();",
        "(unknown) => unknown.union();",
        "AbortSignal.timeout(1);",
        "Object.groupBy([], String);",
        "new Map().keys().map(String);",
        "requestIdleCallback(() => {});",
        "document.body.ariaLabel = '';",
        "Object.assign(document.body, { ariaLabel: '' });",
        "addEventListener('scrollend', () => {});",
        "document.querySelector('p:has(a)');",
        "class Early { static {} }",
        "/[a--b]/v.test('');",
    ],
}
OLD_ENOUGH = {
    "css": [
        "p:is(.a, .b) { height: min(1vh, 1px); text-wrap: balance }",
        "p { -webkit-mask-image: none; mask-image: none }",
        "@supports (height: 1dvh) { p { height: 100dvh } }",
    ],
    "js": ["class Late { #kept = [1].at(-1) ?? structuredClone({ turn: 1 }).turn }"],
}


def test_the_lint_finds_just_what_is_too_new(tmp_path):
    planted = set()
    for suffix, lines in TOO_NEW.items():
        (tmp_path / f"fine.{suffix}").write_text("\n".join(OLD_ENOUGH[suffix]))
        for number, line in enumerate(lines):
            (tmp_path / f"{number}.{suffix}").write_text(line)
            planted.add(line)
    command = ["node", "scripts/check_browsers.mjs", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    named = re.findall(r"(\w+\.\w+):\d+: ", done.stderr)
    assert {(tmp_path / name).read_text() for name in named} == planted, done.stderr
    assert done.returncode == 1


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(one, marks=pytest.mark.xdist_group(one.__name__)) for one in (Firefox, WebKit)
    ],
)
def browser(request, tmp_path_factory):
    if missing := [name for name in request.param.programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {', '.join(missing)}.")
    with (
        Server(tmp_path_factory.mktemp("server") / "data") as server,
        request.param(server, tmp_path_factory.mktemp("browser")) as browser,
    ):
        browser.start()
        yield browser


def look():
    """A key is dropped if it comes too soon for anyone to have seen the question."""
    time.sleep(0.16)


def drill_of(browser):
    browser.find("#drill")
    return "/api/v1" + browser.run("return location.pathname")


def expected(browser, drill, number):
    """Waits for that question, and for the server to have the answers before it."""
    browser.find("#count", f"{number} /")

    def question():
        first = browser.api(drill)["questions"][0]
        return first["number"] == number and first

    right = eventually(question, f"question {number}")["expected"]
    look()
    return right


def test_a_game_is_won_by_mouse_and_keys_with_a_reload(browser):
    moves = WINS[SHORTEST_WIN]
    browser.open(f"/play?deal={SHORTEST_WIN}")
    browser.find(".pile .card")
    for move in moves[:3]:
        for place in move.split("-"):
            browser.click("#deal" if move == "deal" else f".column:nth-child({place})")
    game = eventually(lambda: browser.run("return history.state?.game"), "the game")
    eventually(lambda: browser.api(f"/api/v1/games/{game}")["turn"] == 3, "three moves")
    browser.open(browser.run("return location.pathname + location.search"))
    browser.find(".pile .card")
    browser.type("".join(moves[3:]).replace("deal", "d").replace("-", ""))
    browser.find("[role=status]", f"You have won, in {len(moves)} moves.")


def test_a_drill_is_finished_with_a_miss_put_right(browser):
    browser.open("/")
    browser.click("main a[href^='/drills/new']")
    drill = drill_of(browser)
    assert not browser.run("return isSecureContext || document.body.innerText.includes('too old')")
    glyph, stage = (
        browser.run("return arguments[0].getBoundingClientRect().toJSON()", browser.find(part))
        for part in ("#figure .glyph", ".stage")
    )
    assert 100 < glyph["height"] <= stage["height"] and glyph["width"] <= stage["width"]
    right = expected(browser, drill, 1)
    browser.click("#pad button", "F")
    browser.find("#worked .glyph")
    browser.click("#pad button", right)
    for number in range(2, 21):
        browser.type(expected(browser, drill, number))
    browser.find("main", "19 of 20")


def test_a_choice_after_a_typed_answer_has_its_buttons_on_a_touch_screen(browser):
    browser.open("/drills/new?kind=colour&mode=check")
    browser.click("#begin")
    browser.find("#drill")
    assert browser.run(AS_IF_BY_TOUCH)
    typed = False
    for number in range(1, 13):
        browser.find("#count", f"{number} /")
        if browser.run("return document.querySelector('#fields input')"):
            browser.click("#fields input")
            browser.type(f"1{ENTER}" * browser.run("return document.forms.entry.length - 1"))
            typed = True
        else:
            look()
            browser.click("#pad button", "grey")
            if typed:
                break
    else:
        pytest.fail("No choice came after a typed answer.")
    browser.find("#count", f"{number + 1} /")


def test_a_flash_is_shown_masked_and_answered(browser):
    browser.open("/drills/new?mode=flash")
    browser.click("#begin")
    drill = drill_of(browser)
    # On a busy machine a flash may run over, and is then rightly spoiled: try the next.
    for number in range(1, 21):
        right = expected(browser, drill, number)
        browser.click("#flash")
        eventually(lambda: browser.run(FLASH_OVER), "the flash to end")
        masked = browser.run(MASKED)
        browser.type(right)
        if masked:
            break
    assert masked and expected(browser, drill, number + 1)


def test_a_guest_does_a_sum_and_joins_a_class(browser):
    browser.open("/drills/new?kind=add")
    drill = drill_of(browser)
    browser.type(expected(browser, drill, 1) + ENTER)
    assert expected(browser, drill, 2)

    teacher = Client(browser.server.url)
    invitation = re.search(r"/teach/invitations/\S+", browser.server.output)[0]
    teacher.form(invitation, name="Ms Ibáñez", password="eight spokes")
    made = teacher.form("/teach/classes", name="9B")
    code = "".join(re.search(r'class-code">(\w+)<span>(\w+)', made.text).groups())
    browser.open("/join")
    browser.click("[name=code]")
    browser.type(code.lower() + ENTER)
    browser.click("[name=history]")
    browser.click("[name=name]")
    browser.type("Mina Okafor" + ENTER)
    browser.click("a, button", "Go to your class work")
    browser.find("h1", "Your class work")
    browser.find("main", "9B")
    assert "Mina Okafor" in teacher.get(made.url.removeprefix(teacher.url) + "/pupils").text
