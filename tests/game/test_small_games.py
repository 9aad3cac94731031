"""The games of one suit and of two."""

from hashlib import sha256

import pytest

from game import follow_hints, opening, replay
from game.small_games import SMALL_GAMES

DEALS = range(1, SMALL_GAMES + 1)


@pytest.mark.parametrize(("suits", "digest"), [(1, "d4a3c1a99a39"), (2, "403420378d71")])
def test_every_card_is_in_sight_and_no_release_changes_a_game(suits, digest):
    openings = [opening(deal, suits) for deal in DEALS]
    assert len(set(openings)) == SMALL_GAMES
    for position in openings:
        cards = {card for column in position.columns for card in column}
        assert (len(cards), len({card.suit for card in cards})) == (16 * suits, suits)
        assert ({len(column) for column in position.columns}, position.stock) == ({2 * suits}, ())
    laid = b"".join(bytes(column) for position in openings for column in position.columns)
    assert sha256(laid).hexdigest()[:12] == digest
    assert opening(SMALL_GAMES + 7, suits) == opening(7, suits)


@pytest.mark.slow
@pytest.mark.parametrize("suits", [1, 2])
def test_the_hints_win_every_one(suits):
    for deal in DEALS:
        assert replay(deal, follow_hints(opening(deal, suits)), suits).won, deal


def test_no_game_has_three_suits():
    with pytest.raises(ValueError, match="1, 2 or 4 suits"):
        opening(7, 3)
