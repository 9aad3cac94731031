import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import CHROMIUM, DESKTOP, launch, origin
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        if os.environ.get("CI"):
            pytest.fail("CI needs Chromium for the browser tests.")
        pytest.skip("Browser tests need Chromium on the PATH, or named in CHROMIUM.")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared, since each new browser context is a new player. Start your own to restart it."""
    with Server(tmp_path_factory.mktemp("server") / "data") as server:
        yield server


@pytest.fixture
def open_page(browser, server):
    """Opens a path as a new visitor. A script error or a CSP violation fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_(path, device=DESKTOP, *, on=server, **options):
        contexts.append(browser.new_context(base_url=origin(on), **device, **options))
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        contexts[-1].on("console", note)
        page = contexts[-1].new_page()
        page.goto(path)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults
