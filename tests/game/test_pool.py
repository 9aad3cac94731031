import pytest

from game import DEAL, Grade, Move, coached_deals, follow_hints, grade_of, replay
from game.pool import SHORT_FORM_MOVES, short_start, winning_line
from scripts.make_pool import PER_GRADE, measure


@pytest.mark.parametrize("grade", Grade)
def test_every_deal_is_proved_winnable_and_has_a_short_form(grade):
    assert len(coached_deals(grade)) == PER_GRADE
    for deal in coached_deals(grade):
        assert grade_of(deal) is grade
        position = replay(deal, short_start(winning_line(deal)))
        assert not position.stock
        assert not position.won
        for move in winning_line(deal)[-SHORT_FORM_MOVES:]:
            position = position.play(move)
        assert position.won


@pytest.mark.parametrize("grade", Grade)
def test_the_pool_matches_the_current_measure_and_hints(grade):
    deal = coached_deals(grade)[0]
    assert measure(deal) is grade
    start = short_start(winning_line(deal))
    assert replay(deal, [*start, *follow_hints(replay(deal, start))]).won


def test_a_deal_outside_the_pool():
    assert grade_of(404) is None
    with pytest.raises(ValueError, match="Deal 404 is not one of the coached deals"):
        winning_line(404)


def test_a_short_game_never_starts_before_the_last_deal():
    move = Move(0, 1)
    assert short_start([move] * 40 + [DEAL] + [move] * 5) == (*[move] * 40, DEAL)
