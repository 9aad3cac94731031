import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import (
    DEAL,
    DECK,
    LAST_DEAL,
    IllegalMove,
    MalformedMove,
    Misfit,
    Move,
    opening,
    replay,
)
from tests.support.deals import DEALS

EVERY_MOVE = [DEAL, *(Move(a, b) for a in range(8) for b in range(8))]


def codes(cards):
    return [str(card) for card in cards]


def suit_run(suit, top):
    return " ".join(f"{suit}{(top - n) % 16:X}" for n in range(16))


@pytest.mark.parametrize("known", DEALS["openings"], ids=lambda known: known["deal"])
def test_known_openings(known):
    position = opening(known["deal"])
    assert [codes(column) for column in position.columns] == known["columns"]
    assert codes(position.stock) == known["stock"]


@pytest.mark.parametrize("known", DEALS["wins"], ids=lambda known: known["deal"])
def test_known_wins_are_won_by_their_last_move(known):
    *moves, last = map(Move.parse, known["moves"].split())
    position = replay(known["deal"], moves)
    assert not position.won
    assert position.play(last).won


@pytest.mark.parametrize("deal", [0, -1, LAST_DEAL + 1])
def test_deal_numbers_have_bounds(deal):
    with pytest.raises(ValueError, match="numbered from 1"):
        opening(deal)


def test_a_run_wraps_moves_whole_and_is_plugged_at_its_bottom(lay_out):
    position = lay_out("85 11 10 1F 1E", "42", "2F")
    assert codes(position.plugged) == ["1E"]
    assert codes(position.play(Move(0, 1)).columns[1]) == ["42", "11", "10", "1F", "1E"]
    with pytest.raises(Misfit, match="#1 of time does not fit on #F of object: 1 goes on 2"):
        position.play(Move(0, 2))


def test_a_buried_run_keeps_its_plug(lay_out):
    assert codes(lay_out("13 12 8A").plugged) == ["12"]


def test_f_goes_on_zero_and_anything_into_a_hole(lay_out):
    position = lay_out("2F", "80")
    assert codes(position.play(Move(0, 1)).columns[1]) == ["80", "2F"]
    assert codes(position.play(Move(1, 5)).columns[5]) == ["80"]


def test_deals_count_up_and_the_last_covers_four_columns():
    positions = [replay(1, [DEAL] * n) for n in range(5)]
    assert [position.dealt for position in positions] == [36, 44, 52, 60, 64]
    assert [len(column) for column in positions[4].columns] == [5, 6, 7, 8, 8, 9, 10, 11]
    with pytest.raises(IllegalMove, match="stock is empty"):
        positions[4].play(DEAL)


def test_finished_runs_may_lie_on_each_other_but_one_column_alone_is_no_win(lay_out):
    assert lay_out(" ".join(suit_run(suit, 5) for suit in "1248")).won
    mixed = [f"{'1248'[(n + n // 16) % 4]}{-n % 16:X}" for n in range(64)]
    assert len(set(mixed)) == 64
    assert not lay_out(" ".join(mixed)).won


def test_stuck_means_no_move_and_no_deal(lay_out):
    columns = ["11", "13", "15", "17", "19", "1B", "1D", "1F"]
    assert lay_out(*columns).stuck
    assert not lay_out(*columns, stock="20").stuck


@pytest.mark.parametrize("text", ["", "0-1", "1-9", "12", "1-2-3", "٣-٥", "dealt"])
def test_malformed_moves(text):
    with pytest.raises(MalformedMove):
        Move.parse(text)


@given(st.text(max_size=8) | st.from_regex(r"\A ?[0-9] ?- ?[0-9]\Z"))
def test_any_text_is_a_move_or_is_called_malformed(text):
    try:
        move = Move.parse(text)
    except MalformedMove:
        return
    assert Move.parse(str(move)) == move


@given(st.integers(1, LAST_DEAL), st.lists(st.sampled_from(EVERY_MOVE), min_size=30, max_size=150))
def test_no_card_is_lost_refusals_change_nothing_and_replay_agrees(deal, tries):
    position, accepted = opening(deal), []
    for move in tries:
        legal = move in position.legal_moves()
        try:
            position = position.play(move)
        except IllegalMove:
            assert not legal
        else:
            assert legal
            accepted.append(move)
        assert sorted(sum(position.columns, position.stock)) == list(DECK)
    assert replay(deal, accepted) == position
