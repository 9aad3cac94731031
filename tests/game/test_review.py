import pytest

from game import DEAL, Finding, IllegalMove, Move, Verdict, opening, replay, review_game, solve


def test_a_won_game():
    line = solve(opening(7)).line
    result = review_game(opening(7), line)
    assert result.finding is Finding.WON
    assert (result.last_winnable, result.first_lost, result.line) == (len(line), None, ())


@pytest.mark.parametrize("turns", [0, 40])
def test_a_game_given_up_while_winnable(turns):
    played = solve(opening(7)).line[:turns]
    result = review_game(opening(7), played)
    assert result.finding is Finding.STILL_WINNABLE
    assert (result.last_winnable, result.first_lost) == (turns, None)
    assert replay(7, played + result.line).won


def test_a_deal_that_was_never_winnable(careless):
    result = review_game(opening(404), careless(opening(404), seed=1, turns=30)[0])
    assert result.finding is Finding.NEVER_WINNABLE
    assert (result.last_winnable, result.first_lost, result.line) == (None, 0, ())


def test_the_move_that_lost_the_game():
    result = review_game(opening(2), [DEAL] * 4)
    assert result.finding is Finding.LOST_AT_A_MOVE
    assert (result.last_winnable, result.first_lost, list(result.unproved)) == (1, 2, [])
    assert replay(2, [DEAL, *result.line]).won


def test_where_the_proof_runs_out():
    result = review_game(opening(1), [DEAL] * 4, positions=8000)
    assert result.finding is Finding.PROOF_RAN_OUT
    assert result.unproved == range(result.last_winnable + 1, result.first_lost)
    assert replay(1, [DEAL] * result.last_winnable + list(result.line)).won


def test_nothing_proved_at_all():
    result = review_game(opening(1), [DEAL], positions=1)
    assert (result.last_winnable, result.first_lost, result.unproved) == (None, None, range(2))
    assert result.finding is Finding.PROOF_RAN_OUT


@pytest.mark.parametrize("number", range(20, 26))
def test_both_ends_are_proved_and_progress_only_rises(careless, number):
    played, game = careless(opening(number), seed=number, turns=60)
    shares = []
    result = review_game(game[0], played, positions=5000, progress=shares.append)
    if result.last_winnable is not None:
        assert replay(number, [*played[: result.last_winnable], *result.line]).won
    if result.first_lost is not None:
        assert solve(game[result.first_lost]).verdict is Verdict.UNWINNABLE
    assert result.last_winnable is not None or result.first_lost is not None
    assert shares == sorted(shares)
    assert shares[0] >= 0
    assert shares[-1] == 1


def test_moving_to_and_fro_costs_no_searches(lay_out):
    start = lay_out("13", "11")
    shares = []
    result = review_game(start, [Move(0, 2), Move(2, 0)] * 200, progress=shares.append)
    assert (result.first_lost, len(shares)) == (0, 1)


def test_a_refused_move():
    with pytest.raises(IllegalMove):
        review_game(opening(1), [DEAL] * 5)
