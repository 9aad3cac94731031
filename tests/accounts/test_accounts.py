from datetime import timedelta

import pytest
from sqlalchemy import select

from tests.support.server import hexspoke
from tests.support.visitor import PASSWORD, Visitor
from trainer.accounts.passwords import FREE_GUESSES
from trainer.accounts.tables import Player, SignIn
from trainer.core import clock


def name_of(visitor):
    player = visitor.json("/api/v1/session")["player"]
    return player and player["name"]


def owns(visitor, game):
    return visitor.get(f"/api/v1/games/{game['id']}").status_code == 200


def cookie(visitor):
    return visitor.client.get_cookie(visitor.client.application.config["SESSION_COOKIE_NAME"])


@pytest.fixture
def ada(app):
    visitor = Visitor(app)
    assert visitor.take_name("Ada Byron").status_code == 303
    return visitor


def test_looking_stores_nothing_and_a_first_post_makes_a_lasting_guest(visitor, stored):
    for page in ("/", "/drills", "/play", "/progress", "/tutorial", "/account"):
        visitor.get(page)
    assert stored(select(Player.id)) == []
    visitor.start_game()
    assert name_of(visitor) == "Guest"
    assert cookie(visitor).expires > clock.now() + timedelta(days=365)
    assert (cookie(visitor).http_only, cookie(visitor).same_site) == (True, "Lax")


def test_a_guest_who_takes_a_name_finds_their_history_elsewhere(app, visitor, stored):
    game = visitor.start_game()
    visitor.take_name(" Zoë  <b>Li</b> ")
    assert "Zoë &lt;b&gt;Li&lt;/b&gt;" in visitor.get("/").text
    assert PASSWORD not in stored(select(Player.password_hash))[0]

    phone = Visitor(app)
    assert not owns(phone, game)
    phone.sign_in("zoe\u0308 <B>li</B>", f"{PASSWORD} ")
    assert owns(phone, game)
    assert cookie(phone).expires is None


def test_a_name_that_is_taken_or_a_short_password_is_refused(ada, visitor, stored):
    assert "is taken" in visitor.take_name("ADA  byron").text
    assert "needs 8 to 200 characters" in visitor.take_name("Grace", "short").text
    assert name_of(visitor) is None
    assert "already have a name" in ada.take_name("Grace").text
    assert stored(select(Player.name)) == ["Ada Byron"]


@pytest.mark.parametrize("history", ["bring", "leave"])
def test_signing_in_offers_to_bring_the_guests_history(ada, visitor, history):
    game = visitor.play(visitor.start_game(), ["deal"])
    assert "bring that history along" in visitor.get("/account/sign-in").text
    visitor.sign_in("Ada Byron", history=history)
    assert name_of(visitor) == "Ada Byron"
    assert owns(ada, game) == owns(visitor, game) == (history == "bring")


def test_signing_out_ends_copies_of_the_cookie_and_open_tabs(app, ada, stored):
    game, token, copied = ada.start_game(), ada.token(), cookie(ada)
    ada.form("/account/sign-out")
    assert stored(select(SignIn.player_id)) == []
    assert ada.client.post("/api/v1/games", headers={"X-CSRFToken": token}).status_code == 400
    ada.client.set_cookie(copied.key, copied.value)
    assert not owns(ada, game)


def test_changing_a_password_ends_the_other_sign_ins(ada, visitor):
    visitor.sign_in("Ada Byron")
    wrong = ada.form("/account/password", current="not the one", password="a new password")
    assert "not your current password" in wrong.text
    assert name_of(visitor) == "Ada Byron"
    ada.form("/account/password", current=PASSWORD, password="a new password")
    assert (name_of(ada), name_of(visitor)) == ("Ada Byron", None)
    assert visitor.sign_in("Ada Byron").status_code == 403
    assert visitor.sign_in("Ada Byron", "a new password").status_code == 303


def test_the_command_resets_a_password_and_ends_every_sign_in(ada, settings):
    url = settings.database_url or ""
    result = hexspoke("reset-password", "ada", "byron", "--data", settings.data, DATABASE_URL=url)
    assert name_of(ada) is None
    invented = result.stdout.split()[-1]
    for typed in (invented, invented.replace("-", " ").capitalize(), invented.replace("-", "")):
        assert ada.sign_in("Ada Byron", typed).status_code == 303


def test_capitals_matter_in_a_password_of_ones_own(visitor):
    visitor.take_name("Ada", "Bako-Rimu-Tesa")
    assert visitor.sign_in("Ada", "bako-rimu-tesa").status_code == 403
    assert visitor.sign_in("Ada", "Bako-Rimu-Tesa").status_code == 303


def test_guessing_is_slowed_without_locking_anyone_out(app, ada, visitor, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    tries = [visitor.sign_in("Ada Byron", "a wrong guess") for _ in range(FREE_GUESSES + 1)]
    assert [attempt.status_code for attempt in tries] == [403] * FREE_GUESSES + [429]
    assert "Wait 2 seconds" in tries[-1].text
    assert visitor.sign_in("Someone Else").status_code == 403
    now += timedelta(seconds=2)
    assert visitor.sign_in("Ada Byron").status_code == 303


def test_signing_in_leads_on_only_within_the_site(ada):
    for onward, location in [("/play?deal=7", "/play?deal=7"), ("//example.org", "/")]:
        fields = {"name": "Ada Byron", "password": PASSWORD}
        assert ada.form(f"/account/sign-in?next={onward}", **fields).location == location
