"""Where a game was lost, as proved by a solver that sees the stock."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import accumulate, pairwise
from math import log

from game.moves import DEAL, Move
from game.position import Position
from game.solver import DEFAULT_POSITIONS, Solution, Verdict, solve


class Finding(StrEnum):
    """What a review can say about a game as a whole."""

    WON = "won"
    STILL_WINNABLE = "still-winnable"
    NEVER_WINNABLE = "never-winnable"
    LOST_AT_A_MOVE = "lost-at-a-move"
    PROOF_RAN_OUT = "proof-ran-out"


@dataclass(frozen=True, slots=True)
class Review:
    """Turn n is the position after n moves, so `moves[n]` is the move made at turn n.

    Every turn up to `last_winnable` is proved winnable, and every turn from `first_lost` is proved
    lost. Either is None if no such turn was found. `line` wins from `last_winnable`.
    """

    turns: int
    last_winnable: int | None
    first_lost: int | None
    line: tuple[Move, ...]

    @property
    def unproved(self) -> range:
        """The turns about which nothing was proved. Usually empty."""
        return range(
            0 if self.last_winnable is None else self.last_winnable + 1,
            self.turns + 1 if self.first_lost is None else self.first_lost,
        )

    @property
    def finding(self) -> Finding:
        """With `LOST_AT_A_MOVE`, the move that lost the game is `moves[last_winnable]`."""
        if self.unproved:
            return Finding.PROOF_RAN_OUT
        if self.last_winnable is None:
            return Finding.NEVER_WINNABLE
        if self.first_lost is not None:
            return Finding.LOST_AT_A_MOVE
        return Finding.STILL_WINNABLE if self.line else Finding.WON


def review_game(
    start: Position,
    moves: Iterable[Move],
    positions: int = DEFAULT_POSITIONS,
    progress: Callable[[float], object] = lambda done: None,
    search: Callable[[Position, int], Solution] = solve,
) -> Review:
    """Find the last winnable turn and the first lost one. Raises IllegalMove for a refused move.

    Each search may use `positions`. After each, `progress` is given the share of the work done,
    which never falls and ends at 1. It may raise an exception to stop the review. `search` stands
    in for `solve`, so that a caller can run the slow part elsewhere.

    >>> from game import DEAL, opening
    >>> result = review_game(opening(2), [DEAL] * 4)
    >>> str(result.finding), result.last_winnable, result.first_lost
    ('lost-at-a-move', 1, 2)
    """
    played = list(moves)
    game = list(accumulate(played, Position.play, initial=start))
    spans = _spans(game, played)
    winnable, lost = -1, len(spans)
    line: tuple[Move, ...] = ()
    unknown: list[int] = []
    # The end first: that alone settles a game that was won, or given up while winnable.
    probe = len(spans) - 1
    while True:
        solution = search(game[spans[probe][-1]], positions)
        if solution.verdict is Verdict.WINNABLE:
            winnable, line = probe, solution.line
        elif solution.verdict is Verdict.UNWINNABLE:
            lost = probe
        else:
            unknown.append(probe)
        unknown = [span for span in unknown if winnable < span < lost]
        before = range(winnable + 1, min(unknown, default=lost))
        after = range(max(unknown, default=lost) + 1, lost)
        progress(1 - log(1 + len(before) + len(after), 1 + len(spans)))
        if not before and not after:
            break
        gap = after or before
        probe = gap[len(gap) // 2]
    return Review(
        turns=len(played),
        last_winnable=spans[winnable][-1] if winnable >= 0 else None,
        first_lost=spans[lost][0] if lost < len(spans) else None,
        line=line,
    )


def way_back(start: Position, moves: Sequence[Move], positions: int) -> int | None:
    """For a game that began winnable: if it is proved lost, the last turn that is proved not to be.

    >>> from game import DEAL, opening
    >>> way_back(opening(44), [DEAL], 10_000), way_back(opening(44), [DEAL] * 3, 10_000)
    (None, 1)
    """
    if solve(reduce(Position.play, moves, start), positions).verdict is not Verdict.UNWINNABLE:
        return None
    return review_game(start, moves, positions).last_winnable or 0


def _spans(game: list[Position], moves: list[Move]) -> list[range]:
    """The turns, grouped: a move that can be played backwards cannot change the verdict."""
    firsts = [0]
    for turn, move in enumerate(moves, start=1):
        if not _reversible(game[turn - 1], move, game[turn]):
            firsts.append(turn)
    return [range(first, end) for first, end in pairwise([*firsts, len(game)])]


def _reversible(before: Position, move: Move, after: Position) -> bool:
    back = Move(move.target, move.source)
    return move != DEAL and back in after.legal_moves() and after.play(back) == before
