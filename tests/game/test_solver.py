import random
from collections import Counter

import pytest

from game import DEAL, Card, Move, Position, Suit, Verdict, opening, replay, solve
from game.packed import Piles, canonical, deal, moves, pack
from tests.support.deals import DEALS


def small_ending(seed):
    """Three cards of each suit, some of them still in the stock."""
    chance = random.Random(seed)
    lows = {suit: chance.randrange(16) for suit in Suit}
    length = 3
    cards = [Card(suit + (low + n) % 16) for suit, low in lows.items() for n in range(length)]
    chance.shuffle(cards)
    hidden = chance.choice([0, 0, 1, 2, 9])
    return Position(tuple(tuple(cards[hidden + n :: 8]) for n in range(8)), tuple(cards[:hidden]))


def wins(position, line):
    for move in line:
        position = position.play(move)
    return position.won


@pytest.mark.parametrize("number", range(1, 9))
def test_lines_replay_to_a_win(number):
    solution = solve(opening(number))
    assert solution.verdict is Verdict.WINNABLE
    assert replay(number, solution.line).won


@pytest.mark.slow
@pytest.mark.parametrize("number", DEALS["unwinnable"])
def test_the_lost_deals_are_proved_lost(number):
    solution = solve(opening(number))
    assert (solution.verdict, solution.line) == (Verdict.UNWINNABLE, ())


def test_agrees_with_brute_force_on_small_endings(brute_force):
    compared = Counter()
    dealt_at_once = [replay(number, [DEAL] * deals) for number in range(1, 41) for deals in (3, 4)]
    for position in [*map(small_ending, range(20)), *dealt_at_once]:
        truth = brute_force(position)
        if truth is not None:
            solution = solve(position)
            assert solution.verdict is (Verdict.WINNABLE if truth else Verdict.UNWINNABLE)
            assert wins(position, solution.line) == truth
            compared[truth, bool(position.stock)] += 1
    assert len(compared) == 4
    assert min(compared.values()) >= 3


def test_the_search_makes_the_same_moves_as_the_rules(careless):
    line = solve(opening(3)).line
    positions = [replay(3, line[:turn]) for turn in range(len(line) + 1)]
    for position in positions + careless(opening(4), seed=4, turns=60)[1]:
        table = pack(position)
        found = {Move(source, target): after for source, target, after, _ in moves(table, Piles())}
        if position.stock:
            found[DEAL] = deal(table, bytes(position.stock))
        assert found == {move: pack(position.play(move)) for move in position.legal_moves()}


def test_only_columns_that_get_no_more_cards_may_swap():
    table = pack(opening(1))
    left, right = (table[1], table[0], *table[2:]), (*table[:6], table[7], table[6])
    assert canonical(table, 0) == canonical(left, 0)
    assert canonical(table, 4) == canonical(right, 4) != canonical(left, 4)
    assert canonical(table, 12) != canonical(right, 12)


def test_a_search_cut_short_proves_nothing():
    needed = solve(opening(404)).positions
    assert solve(opening(404), needed).verdict is Verdict.UNWINNABLE
    short = solve(opening(404), needed - 1)
    assert (short.verdict, short.line, short.positions) == (Verdict.UNKNOWN, (), needed - 1)


def test_repeatable():
    assert solve(opening(5)) == solve(opening(5))


@pytest.mark.parametrize("columns", [(), ("11 10 1F", "25")])
def test_a_won_position_needs_no_moves(lay_out, columns):
    solution = solve(lay_out(*columns), positions=1)
    assert (solution.verdict, solution.line) == (Verdict.WINNABLE, ())


def test_the_stock_must_be_dealt(lay_out):
    assert solve(lay_out("12 11", stock="10")).line == (DEAL,)


def test_a_suit_with_a_gap_cannot_be_won(lay_out):
    assert solve(lay_out("13", "11")).verdict is Verdict.UNWINNABLE


def test_a_limit_below_one_is_refused():
    with pytest.raises(ValueError, match="at least 1"):
        solve(opening(1), 0)
