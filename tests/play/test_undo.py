"""Taking moves back, and the coach's warning that a game is lost."""

import json
import re
import time
from random import Random

from game import opening
from tests.benchmarks.ladder import careful
from tests.classroom.school import Class
from tests.support.visitor import Visitor
from trainer.play.positions import position_json
from trainer.play.record import results

GAMES, PAGES = "/api/v1/games", "/api/pages/games"


def undo(visitor, game, expect=200, **fields):
    body = {"turn": game["turn"], **fields}
    return visitor.post(f"{GAMES}/{game['id']}/undo", body, expect=expect).json


def slip(visitor, game):
    target = min({2, 3, 4, 5} - set(game["targets"][0]))
    assert visitor.move(game, f"1-{target}").json["error"]["code"] == "misfit"


def settled(visitor, url):
    while (response := visitor.get(url)).status_code == 202:
        time.sleep(0.05)
    return response.json


def test_any_mix_of_moves_and_undos_leaves_the_table_that_the_rules_give(visitor):
    rng, line = Random(3), [opening(7)]
    game = visitor.start_game(7, mode="coached")
    for turn in range(1, 40):
        if line[-1].stuck or (len(line) > 1 and rng.random() < 0.4):
            game = undo(visitor, game)
            line.pop()
        else:
            move = rng.choice(line[-1].legal_moves())
            game = visitor.play(game, [str(move)])
            line.append(line[-1].play(move))
        assert (game["turn"], game["moves"]) == (turn, len(line) - 1)
        assert position_json(line[-1]).items() <= game.items()
    game = undo(visitor, game, keep=0)
    assert (game["moves"], game["dealt"], game["last_move"]) == (0, 36, None)


def test_an_undo_is_refused_twice_at_the_start_in_classic_and_after_the_end(app, visitor):
    undo(visitor, visitor.play(visitor.start_game(7), ["deal"]), 403)
    short = visitor.start_game(None, mode="coached", short=True)
    assert undo(visitor, short, 422)["error"]["code"] == "nothing_to_undo"
    game = visitor.play(visitor.start_game(7, mode="coached"), ["deal", "deal"])
    undo(Visitor(app), game, 404)
    undo(visitor, game, 422, keep=2)
    after = undo(visitor, game)
    assert undo(visitor, game, 409)["game"] == after
    visitor.post(f"{GAMES}/{game['id']}/resign")
    assert undo(visitor, after, 409)["error"]["code"] == "game_over"


def test_the_review_the_replay_and_the_record_use_the_line_that_survives(app, visitor):
    game = visitor.play(visitor.start_game(44, mode="coached"), ["deal", "deal"])
    slip(visitor, game)
    game = undo(visitor, game, keep=0)
    game = visitor.play(game, ["deal"])
    slip(visitor, game)
    game = undo(visitor, visitor.play(game, ["deal"]))
    game = visitor.play(game, ["deal"])
    visitor.post(f"{GAMES}/{game['id']}/resign")
    review = settled(visitor, f"{GAMES}/{game['id']}/review")
    assert (game["turn"], review["last_winnable"], review["first_lost"]) == (8, 1, 2)
    page = visitor.get(f"/games/{game['id']}").text
    assert json.loads(re.search('id="game">(.*?)<', page)[1])["steps"]["moves"] == ["deal"] * 2
    assert re.findall(r'data-turn="(\d+)"', page) == ["2", "1"]
    visitor.post(f"{PAGES}/{game['id']}/play-on", {"turn": 3}, expect=422)
    on = visitor.post(f"{PAGES}/{game['id']}/play-on", {"turn": 1}, expect=201).json
    assert on["dealt"] == 44
    with app.app_context():
        assert [result.moves for result in results(1)] == [2]


def test_a_game_with_every_move_taken_back_is_not_counted(visitor):
    game = visitor.play(visitor.start_game(44, mode="coached"), ["deal"])
    slip(visitor, game)
    undo(visitor, game)
    visitor.post(f"{GAMES}/{game['id']}/resign")
    assert visitor.json("/api/v1/progress")["games"] == 0
    assert settled(visitor, f"{GAMES}/{game['id']}/review")["last_winnable"] == 0
    assert visitor.get(f"/games/{game['id']}").status_code == 200


def test_a_loss_is_claimed_only_when_proved_with_the_last_turn_that_could_win(visitor):
    game = visitor.play(visitor.start_game(44, mode="coached"), ["deal"])
    url = f"{PAGES}/{game['id']}/outlook"
    assert settled(visitor, url) == {"turn": 1, "keep": None}
    game = visitor.play(game, ["deal", "deal"])
    assert settled(visitor, url) == {"turn": 3, "keep": 1}
    undo(visitor, game, keep=1)
    assert settled(visitor, url) == {"turn": 5, "keep": None}
    assert visitor.get(f"{PAGES}/{visitor.start_game(44)['id']}/outlook").status_code == 403


def test_a_search_that_runs_out_claims_nothing(visitor, monkeypatch):
    monkeypatch.setattr("trainer.play.coach.WATCH_POSITIONS", 1)
    game = visitor.play(visitor.start_game(44, mode="coached"), ["deal"] * 3)
    assert settled(visitor, f"{PAGES}/{game['id']}/outlook")["keep"] is None


def test_set_work_counts_only_its_own_suits_and_the_moves_that_survive(app):
    room = Class(app)
    sam = room.join("Sam Lee")
    table = sam.form(f"/class/work/{room.assign('deal', game='one-suit', deal='7')}").location
    assert table == "/play?deal=7&mode=coached&suits=1"
    sam.play(sam.start_game(7, mode="coached"), ["deal"])
    assert room.marks()["Sam Lee"] == ["", "Not started"]
    game = undo(sam, careful(sam, sam.start_game(7, mode="coached", suits=1), None))
    while game["status"] == "playing":
        game = careful(sam, game, None)
    assert room.marks()["Sam Lee"] == ["", f"Won in {game['turn'] - 2} moves"]


def test_a_small_game_is_reviewed_and_played_on_with_its_own_suits(visitor):
    game = careful(visitor, visitor.start_game(7, mode="coached", suits=2, faces="mixed"), None)
    visitor.post(f"{GAMES}/{game['id']}/resign")
    review = settled(visitor, f"{GAMES}/{game['id']}/review")
    assert visitor.get(f"/games/{game['id']}").status_code == 200
    on = visitor.post(f"{PAGES}/{game['id']}/play-on", {"turn": 1}, expect=201).json
    assert (on["suits"], on["columns"]) == (2, game["columns"])
    assert visitor.play(on, review["line"])["status"] == "won"
