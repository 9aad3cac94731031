"""The third drill's threshold for simulated eyes, and how long Chromium really shows a flash."""

import base64
import io
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.benchmarks.players import new_server
from tests.drills.test_flash import drills, eye
from tests.support.browser import PHONE, launch

EYES, FLASHES = 100, 4
#: Puts the glyph on red, so that a frame that holds it can be told from the mask.
MARK = "document.querySelector('#figure .glyph').style.background = 'red'"


def staircase():
    for spread in (0.1, 0.25, 0.5):
        ratios = []
        for seed in range(EYES):
            truth = 100 * 10 ** (seed / (EYES - 1))
            ratios.append(
                (drills(eye(truth, spread, Random(seed)), 3)["threshold_ms"] or 0) / truth
            )
        near = sum(0.7 <= ratio <= 1.4 for ratio in ratios)
        print(f"spread {spread}: {near} of {EYES} within 0.7 to 1.4 times the truth")


def painted(page, exposure_ms):
    """By the frames that Chromium put on the screen, beside what the page sent."""

    def set_exposure(route):
        drill = route.fetch().json()
        drill["questions"][0]["exposure_ms"] = exposure_ms
        route.fulfill(json=drill)

    page.route("**/api/v1/drills", set_exposure)
    page.goto("/drills/new?mode=flash")
    page.keyboard.press("Enter")
    page.wait_for_selector("#flash")
    page.evaluate(MARK)
    screen, frames = page.context.new_cdp_session(page), []

    def keep(frame):
        frames.append((frame["metadata"]["timestamp"] * 1000, frame["data"]))
        screen.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    screen.on("Page.screencastFrame", keep)
    screen.send("Page.startScreencast", {"maxWidth": 40})
    page.keyboard.press("Space")
    page.wait_for_timeout(1200 + exposure_ms)
    screen.detach()
    with page.expect_request("**/batch") as sent:
        page.keyboard.press("1")

    def has_glyph(data):
        reds, greens, _ = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB").split()
        return sum(reds.tobytes()) > 1.1 * sum(greens.tobytes())

    first = next(n for n, (_, data) in enumerate(frames) if has_glyph(data))
    gone = next(time for time, data in frames[first:] if not has_glyph(data))
    return round(gone - frames[first][0]), sent.value.post_data_json["answers"][0]["shown_ms"]


def main():
    with new_server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(base_url=server.url, service_workers="block", **PHONE)
        for exposure_ms in (17, 50, 100, 250, 1000):
            pairs = [painted(page, exposure_ms) for _ in range(FLASHES)]
            print(f"{exposure_ms} ms, as (painted, sent): {pairs}")
    staircase()


if __name__ == "__main__":
    main()
