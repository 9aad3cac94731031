"""The record of the solitaire's original author, as published with the game.

>>> AUTHOR_WINS, AUTHOR_GAMES
(16, 100)
"""

from collections.abc import Iterable

#: The games played up to and including each win.
AUTHOR_GAMES_PER_WIN = (26, 10, 8, 2, 3, 1, 6, 2, 3, 1, 15, 3, 5, 4, 1, 10)
AUTHOR_WINS = len(AUTHOR_GAMES_PER_WIN)
AUTHOR_GAMES = sum(AUTHOR_GAMES_PER_WIN)


def games_per_win(results: Iterable[bool]) -> tuple[list[int], int]:
    """A player's record in the author's form, and the games lost since the last win.

    >>> games_per_win([False, False, True, True, False])
    ([3, 1], 1)
    """
    rounds, since = [], 0
    for won in results:
        since += 1
        if won:
            rounds.append(since)
            since = 0
    return rounds, since
