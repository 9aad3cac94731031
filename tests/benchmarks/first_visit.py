"""What a browser with an empty cache downloads before it can play or answer, headers included."""

from playwright.sync_api import sync_playwright

from tests.benchmarks.players import new_server
from tests.support.browser import PHONE, launch, origin


def open_table(page):
    page.goto("/play")
    page.get_by_role("button", name="Deal (36)").wait_for()


def open_drill(page):
    """By way of the home page, as a new visitor does."""
    page.goto("/")
    page.locator("main .primary").first.click()
    page.wait_for_url("**/drills/*")


def transferred(browser, server, visit):
    with browser.new_context(base_url=origin(server), **PHONE) as context:
        page, sizes = context.new_page(), []
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda sent: sizes.append(sent["encodedDataLength"]))
        network.send("Network.enable")
        visit(page)
        page.wait_for_load_state("networkidle")
        return sum(sizes)


def main():
    with sync_playwright() as playwright, new_server() as server:
        browser = launch(playwright)
        for name, visit in ("the table", open_table), ("the home page and a drill", open_drill):
            print(f"{name}: {transferred(browser, server, visit) / 1000:.0f} KB; target under 100")


if __name__ == "__main__":
    main()
