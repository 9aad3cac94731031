"""Grade deals and write game/pool_lines.py. Run from the root: python -m scripts.make_pool"""

import sys
from collections import Counter
from itertools import count
from pathlib import Path

from game import DEAL, Grade, Move, Position, Verdict, follow_hints, opening, replay, solve
from game.lookahead import improve
from game.packed import pack
from game.pool import SHORT_FORM_MOVES

FIRST_DEAL = 1001
PER_GRADE = 100
LOOKS = range(40, 401, 40)
WINS = {Grade.GENTLE: (9, 10), Grade.MEDIUM: (4, 5, 6), Grade.HARD: (0, 1)}
HEADER = '''"""Written by scripts/make_pool.py: a win for each deal. 35 is 3-5, d is deal."""

# ruff: noqa: E501
# fmt: off
LINES: dict[str, dict[int, str]] = {
'''


def simulated_player_wins(position: Position, look: int) -> bool:
    """Improve the table, looking `look` positions ahead, and deal when nothing better is seen."""
    while not position.won:
        plan = improve(pack(position), len(position.stock), look)
        if not plan and not position.stock:
            return False
        for move in plan or (DEAL,):
            position = position.play(move)
    return True


def measure(deal: int) -> Grade | None:
    """The deal's grade, or None if it falls between two."""
    wins = sum(simulated_player_wins(opening(deal), look) for look in LOOKS)
    return next((grade for grade in Grade if wins in WINS[grade]), None)


def hints_win(deal: int, start: tuple[Move, ...]) -> bool:
    return replay(deal, [*start, *follow_hints(replay(deal, start))]).won


def line_to_ship(deal: int, grade: Grade) -> tuple[Move, ...] | None:
    """A winning line, if the deal keeps every promise that game/pool.py makes."""
    solution = solve(opening(deal))
    start, ending = solution.line[:-SHORT_FORM_MOVES], solution.line[-SHORT_FORM_MOVES:]
    if solution.verdict is not Verdict.WINNABLE or DEAL in ending or not hints_win(deal, start):
        return None
    return solution.line if grade is not Grade.GENTLE or hints_win(deal, ()) else None


def write(pool: dict[Grade, dict[int, tuple[Move, ...]]]) -> None:
    text = HEADER
    for grade, lines in pool.items():
        text += f'    "{grade}": {{\n'
        for deal, line in lines.items():
            steps = ("d" if move == DEAL else str(move).replace("-", "") for move in line)
            text += f'        {deal}: "{" ".join(steps)}",\n'
        text += "    },\n"
    path = Path(__file__).parents[1] / "game" / "pool_lines.py"
    path.write_text(text + "}\n", encoding="utf-8", newline="\n")


def main() -> None:
    pool: dict[Grade, dict[int, tuple[Move, ...]]] = {grade: {} for grade in Grade}
    measured: Counter[str] = Counter()
    for deal in count(FIRST_DEAL):
        grade = measure(deal)
        measured[grade or "between"] += 1
        if grade and len(pool[grade]) < PER_GRADE and (line := line_to_ship(deal, grade)):
            pool[grade][deal] = line
            print(f"{deal}: {grade} {len(pool[grade])}", file=sys.stderr)
        if all(len(lines) == PER_GRADE for lines in pool.values()):
            break
    write(pool)
    print(", ".join(f"{number} {grade}" for grade, number in measured.items()))


if __name__ == "__main__":
    main()
