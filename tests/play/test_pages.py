"""What the table, the list of games and the home page are sent."""

import json
import re

from sqlalchemy import select

from game.pool import SHORT_FORM_MOVES, winning_line
from trainer.play import views
from trainer.play.tables import Game


def start_of(visitor, query=""):
    page = visitor.get(f"/play?{query}").text
    return json.loads(re.search(r'id="start">(.*?)</script>', page)[1])


def test_an_address_is_read_as_people_type_it_and_stores_nothing(visitor, stored):
    assert start_of(visitor, "deal=%231,234")["wanted"] == {"mode": "classic", "deal": 1234}
    wanted = {"mode": "coached", "deal": 7, "grade": None, "short": True}
    assert start_of(visitor, "deal=7&mode=Coached&short=1")["wanted"] == wanted
    assert start_of(visitor, "deal=7&short=1")["wanted"] == wanted
    for query in ("deal=0", "deal=seven", "mode=easy", "grade=x", "short=maybe"):
        assert visitor.get(f"/play?{query}").status_code == 422
    assert stored(select(Game)) == []


def test_an_address_resumes_only_the_game_that_it_describes(visitor):
    classic = visitor.start_game(7)
    coached = visitor.start_game(None, mode="coached", grade="hard")
    same = f"deal={coached['deal']}&mode=coached"
    for query, game in {
        "": classic,
        "deal=7": classic,
        "deal=8": None,
        "mode=coached": coached,
        "mode=coached&grade=hard": coached,
        "mode=coached&grade=gentle": None,
        "mode=coached&short=1": None,
        same: coached,
        f"{same}&short=1": None,
    }.items():
        assert start_of(visitor, query)["game"] == game, query


def test_past_games_are_listed_newest_first_a_page_at_a_time(visitor, monkeypatch):
    monkeypatch.setattr(views, "PER_PAGE", 2)
    for deal in (11, 12, 13, 14):
        visitor.play(visitor.start_game(deal), ["deal"])

    def listed(page):
        return re.findall(r"Replay deal </span>(\d+)", visitor.get(f"/games?page={page}").text)

    assert [listed(1), listed(2), listed(3)] == [["13", "12"], ["11"], []]
    assert "Carry on with deal 14" in visitor.get("/games").text


def test_the_home_page_leads_from_a_short_win_to_a_whole_game(visitor):
    assert 'href="/play?mode=coached&amp;short=1"' in visitor.get("/").text
    game = visitor.start_game(None, mode="coached", short=True)
    first, *rest = map(str, winning_line(game["deal"])[-SHORT_FORM_MOVES:])
    game = visitor.play(game, [first])
    assert f'"/play?deal={game["deal"]}&amp;mode=coached&amp;short=1"' in visitor.get("/").text
    assert visitor.play(game, rest)["status"] == "won"
    assert "Win a whole game" in visitor.get("/").text
