import gzip
import time
from dataclasses import replace

import pytest

from tests.support.visitor import Visitor
from trainer.core import limits
from trainer.core.body import clean_name, typed_number
from trainer.core.errors import Refusal


def test_a_post_needs_this_browsers_token(app, visitor):
    visitor.token()
    for headers in ({}, {"X-CSRFToken": "guess"}, {"X-CSRFToken": Visitor(app).token()}):
        refused = visitor.client.post("/api/v1/games", json={}, headers=headers)
        assert (refused.status_code, refused.json["error"]["code"]) == (400, "csrf")


def test_a_token_outlasts_becoming_a_guest_a_restart_and_a_week(
    visitor, make_app, settings, monkeypatch
):
    headers = {"X-CSRFToken": visitor.token()}
    visitor.start_game()
    visitor.client.application = make_app(settings)
    next_week = time.time() + 7 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert visitor.client.post("/api/v1/games", json={}, headers=headers).status_code == 201


def test_malformed_requests_are_refused_with_the_cause(visitor):
    headers = {"X-CSRFToken": visitor.token()}
    for body, status, cause in [
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe\x00", 400, "not valid JSON"),
        (b"[" * 60_000, 400, "not valid JSON"),
        (b"[]", 400, "JSON object"),
        (b'{"deal": true}', 422, '"deal" must be a whole number'),
        (b'{"deal": NaN}', 422, '"deal" must be a whole number'),
        (b'{"deal": 4294967296}', 422, "4,294,967,295"),
        (b'{"mode": []}', 422, '"mode" must be one of'),
        (b" " * 70_000, 413, "64 KB"),
    ]:
        refused = visitor.client.post("/api/v1/games", data=body, headers=headers)
        assert refused.status_code == status
        assert cause in refused.json["error"]["message"]
    assert visitor.get("/api/v1/games/%00").json["error"]["code"] == "not_found"
    assert "POST" in visitor.client.put("/api/v1/games", headers=headers).allow
    assert "nothing at this address" in visitor.get("/nowhere").text


def test_pages_load_nothing_from_elsewhere_and_are_not_kept(visitor):
    headers = visitor.get("/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_scripts_are_compressed_and_not_sent_twice(visitor):
    url, accepting = "/static/core/api.js", {"Accept-Encoding": "gzip, br"}
    plain, packed = visitor.get(url), visitor.get(url, headers=accepting)
    assert gzip.decompress(packed.data) == plain.data
    again = visitor.get(url, headers=accepting | {"If-None-Match": packed.headers["ETag"]})
    assert again.status_code == 304


def test_a_runaway_browser_is_stopped_and_its_neighbour_is_not(make_app, settings, monkeypatch):
    monkeypatch.setattr(limits, "PER_BROWSER", 3)
    for rate_limits, last in (True, 429), (False, 200):
        app = make_app(replace(settings, rate_limits=rate_limits))
        runaway = Visitor(app)
        statuses = [runaway.get("/api/v1/session").status_code for _ in range(5)]
        assert statuses == [200] * 4 + [last]
        assert Visitor(app).get("/api/v1/session").status_code == 200


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \u00a0 Byron\n", "Ada Byron"),
        ("Zoe\u0308", "Zoë"),
        ("\ufeffA\u202eda\0", "Ada"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", " \u200b\u200d ", "x" * 500])
def test_empty_and_endless_names_are_refused(typed):
    with pytest.raises(Refusal):
        clean_name(typed)


@pytest.mark.parametrize("typed", ["1234", " 1,234 ", "1.234", "1 234", "#1234", "１２３４"])
def test_numbers_are_read_as_people_type_them(typed):
    assert typed_number(typed, 1, 9999, "A deal") == 1234


@pytest.mark.parametrize("typed", ["", "0", "-5", "1.5", "12,34", "1e3", "9" * 5000])
def test_other_text_is_no_number(typed):
    with pytest.raises(Refusal, match="A deal is a whole number from 1 to 9,999"):
        typed_number(typed, 1, 9999, "A deal")
