import pytest
from playwright.sync_api import expect

FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/{}.0"


@pytest.mark.parametrize(
    ("firefox", "lacks", "told"),
    [(115, "", False), (114, "", True), (None, "AbortSignal.prototype.throwIfAborted", True)],
)
def test_only_an_old_browser_is_told_what_it_needs(open_page, firefox, lacks, told):
    page = open_page("about:blank", user_agent=firefox and FIREFOX.format(firefox))
    if lacks:
        page.add_init_script(f"delete {lacks}")
    for path in "/", "/play":
        page.goto(path)
        message = page.get_by_role("alert").filter(has_text="Safari 15.4")
        expect(message).to_be_in_viewport() if told else expect(message).to_have_count(0)
