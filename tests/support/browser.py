"""Real Chromium, on an origin that is not a secure context, as in a classroom."""

import os
import shutil
import time

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

HOST = "hexspoke.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
#: The shell is the same engine with no window around it, and takes half the time.
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)
VIOLATIONS = """async () => {
    // Without a reporter, axe would describe every rule that the page passes.
    const options = { reporter: "no-passes", rules: { "target-size": { enabled: true } } };
    return (await axe.run({ ...options, resultTypes: ["violations"] })).violations;
}"""


def launch(playwright):
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


def origin(server):
    return f"http://{HOST}:{server.port}"


def check_page(page):
    """No sideways scroll, and nothing that axe objects to."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    results = AxeResults({"violations": page.evaluate(VIOLATIONS)})
    assert results.violations_count == 0, results.generate_report()


def pause(page):
    """Long enough that another tap in the same place is no double tap."""
    page.wait_for_timeout(320)


def double_tap(target, between=lambda: None, *, across=0.5):
    """Two taps on one spot. They are stamped 100 ms apart, however busy the machine is."""
    target.scroll_into_view_if_needed()
    page, box = target.page, target.bounding_box()
    spot = {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}
    screen, start = page.context.new_cdp_session(page), time.time()

    def tap(at):
        for kind, points in ("touchStart", [spot]), ("touchEnd", []):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            screen.send("Input.dispatchTouchEvent", touch)

    tap(start)
    page.wait_for_timeout(100)
    between()
    tap(start + 0.1)
    pause(page)


def api(page, url, body=None):
    """A JSON route, as the page's player. With a body, a post."""
    script = """async ([url, body]) => {
        const api = await import("/static/core/api.js");
        return body ? api.post(url, body) : api.get(url);
    }"""
    return page.evaluate(script, [url, body])
