import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, api, check_page


def take_name(page, name):
    page.goto("/account")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill("eight spokes")
    page.get_by_role("button", name="Take this name").click()
    expect(page.locator(".who")).to_contain_text(name)


@pytest.mark.slow
def test_after_signing_out_nothing_is_left_in_another_tab_or_behind_back(open_page):
    page = open_page("/", PHONE)
    take_name(page, "Leaver")
    check_page(page)
    left_open = page.context.new_page()
    left_open.goto("/play?deal=7")
    left_open.get_by_role("button", name="Deal (36)").click()
    expect(left_open.get_by_role("button", name="Deal (44)")).to_be_visible()
    page.goto("/games")
    page.goto("/account")

    page.get_by_role("button", name="Sign out").click()
    left_open.wait_for_url("**/")
    expect(left_open.locator(".who")).to_contain_text("Guest")
    for _ in range(2):
        page.go_back()
        expect(page.locator(".who")).to_contain_text("Guest")
        expect(page.locator("body")).not_to_contain_text("Leaver")


@pytest.mark.slow
def test_signing_in_on_another_device_brings_its_guest_along(open_page):
    laptop, phone = open_page("/"), open_page("/", PHONE)
    take_name(laptop, "Traveller")
    drill = api(phone, "/api/v1/drills", {"kind": "value"})
    phone.get_by_role("link", name="Sign in").click()
    check_page(phone)
    phone.get_by_label("Name", exact=True).fill("traveller")
    phone.get_by_label("Password").fill("eight spokes")
    phone.get_by_label("Yes, bring that history along").check()
    phone.get_by_role("button", name="Sign in").click()
    expect(phone.locator(".who")).to_contain_text("Traveller")
    assert api(laptop, f"/api/v1/drills/{drill['id']}")["id"] == drill["id"]


def test_a_page_that_says_guest_records_nothing_for_a_name_taken_in_another_tab(open_page):
    first = open_page("/tutorial/bits")
    # Deaf to the other tab, so that only the server can stop its post.
    deaf = first.context.new_page()
    deaf.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    deaf.goto("/tutorial/bits")
    second = first.context.new_page()
    take_name(second, "Bea")
    expect(first.locator(".who")).to_contain_text("Bea")

    expect(deaf.locator(".who")).to_contain_text("Guest")
    deaf.evaluate("""() => {
        import("/static/core/api.js").then((api) => api.post("/api/v1/drills", { kind: "value" }));
    }""")
    expect(deaf.locator(".who")).to_contain_text("Bea")
    assert deaf.url.endswith("/tutorial/bits")
    assert api(second, "/account/data.json")["drills"] == []
