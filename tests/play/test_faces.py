"""The solitaire in bits and hex: what is resumed, what is learned, and what is printed."""

import re

from sqlalchemy import select

from game import DECK
from tests.play.test_pages import start_of
from trainer.learning.tables import Reading
from trainer.play.faces import EVERY_FACE, faces_of

GAMES = "/api/v1/games"


def test_a_mixed_deal_shows_every_value_in_every_face_and_differs_from_the_next():
    for deal in range(1, 20):
        faces = faces_of("mixed", deal)
        assert len({(card.value, face) for card, face in faces.items()}) == 16 * len(EVERY_FACE)
        assert faces != faces_of("mixed", deal + 1)


def test_faces_belong_to_the_game(visitor):
    game = visitor.play(visitor.start_game(7, faces="mixed"), ["deal"])
    resumes = {"": game, "faces=Mixed": game, "deal=7&faces=mixed": game}
    for query, resumed in (resumes | {"faces=binary": None, "deal=7": None}).items():
        assert start_of(visitor, query)["game"] == resumed, query
    assert visitor.get("/play?faces=octal").status_code == 422
    assert "/play?deal=7&amp;faces=mixed" in visitor.get("/").text

    visitor.play(visitor.start_game(7), ["deal"])
    visitor.start_game(7, faces="binary")
    on = visitor.post(f"/api/pages/games/{game['id']}/play-on", {"turn": 0}, expect=201).json
    assert (on["faces"], on["face_of"]) == ("mixed", game["face_of"])
    pages = [visitor.get(f"/games?faces={faces}").text for faces in ("glyph", "binary", "mixed")]
    assert [re.findall(r"Won \d of \d", page) for page in pages] == [
        ["Won 0 of 1"],
        [],
        ["Won 0 of 1"],
    ]


def test_calls_and_misfits_feed_the_skill_of_the_face_that_was_read(visitor, stored):
    game = visitor.start_game(7, faces="mixed")
    skills = {"glyph": "glyph", "bits": "bin-hex", "hex": "hex-dec"}
    cards = [column[-run] for column, run in zip(game["columns"], game["offered"], strict=True)]
    skill_of = {card: skills[game["face_of"].get(card, "glyph")] for card in cards}
    assert set(skill_of.values()) == set(skills.values())

    for column in range(1, 9):
        call = {"turn": 0, "column": column, "answer": "0"}
        visitor.post(f"/api/pages/games/{game['id']}/calls", call, expect=200)
        visitor.post(f"{GAMES}/{game['id']}/moves", {"turn": 0, "move": f"1-{column}"}, expect=422)

    def read(source):
        rows = stored(select(Reading).filter_by(source=source))
        return {(row.skill, part) for row in rows for part, _ in row.parts}

    seen = {(skill, card[1]) for card, skill in skill_of.items()}
    assert read("refusal") == seen
    assert read("call") == {(skill, value) for skill, value in seen if skill != "hex-dec"}
    visitor.post(f"{GAMES}/{game['id']}/resign")
    drills = re.findall(r'href="(/drills/new.*?)"', visitor.get(f"/games/{game['id']}").text)
    assert [visitor.get(url.replace("&amp;", "&")).status_code for url in drills] == [200] * 3


def test_a_digit_goes_only_from_the_face_that_is_fluent(visitor):
    drill = visitor.post("/api/v1/drills", {"kind": "bin-hex", "bits": 4, "focus": ["1", "2"]}).json
    url = f"/api/v1/drills/{drill['id']}/answers"
    while not drill["finished"]:
        asked = drill["questions"][0]
        drill = visitor.post(
            url, {"question": asked["id"], "answer": asked["item"], "ms": 600}
        ).json
    game = visitor.start_game(7, mode="coached", faces="mixed")
    assert {game["face_of"].get(card) for card in game["labelled"] if card[1] == "1"} == {None}
    game = visitor.start_game(7, mode="coached", faces="binary")
    assert "1" not in game["digits"]
    assert visitor.post(f"{GAMES}/{game['id']}/hint").json["why"].endswith("0110 is 6, 0111 is 7.")


def test_the_printed_deck_in_bits(visitor):
    page = visitor.get("/worksheets/cards?faces=binary").text
    labels = re.findall('<li class="card.*?aria-label="bits (.*?)"', page)
    assert [int(re.sub("[ ,]", "", label), 2) for label in labels] == list(DECK)
