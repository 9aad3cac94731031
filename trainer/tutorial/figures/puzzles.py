"""Small positions to solve. An answer is all the moves so far, so no game is ever stored."""

import re
from collections.abc import Callable

from game import DEAL, Card, IllegalMove, MalformedMove, Position
from trainer.play.shapes import position_json
from trainer.tutorial.blocks import Block, Exercise, Verdict
from trainer.tutorial.figures.tables import moves_in, parts_of, played, read_position, tallest
from trainer.tutorial.markup import draw

Goal = Callable[[Position], bool]
_NAMED_GOALS: dict[str, Goal] = {
    "WIN": lambda position: position.won,
    "HOLE": lambda position: not all(position.columns),
}


def puzzle(block: Block) -> Exercise:
    start = read_position(block)

    def goal(text: str) -> Goal:
        goals = [_goal(part.strip().upper()) for part in text.split(",")]
        if all(met(start) for met in goals):
            raise ValueError("This goal is met before the first move.")
        return lambda position: all(met(position) for met in goals)

    reached = block.get("goal", goal)

    def solved_by(text: str) -> str:
        if not reached(played(start, text)[-1]):
            raise ValueError("These moves are allowed, but they do not reach the goal.")
        return text

    def judge(answer: str) -> Verdict:
        try:
            position = played(start, answer)[-1]
        except (IllegalMove, MalformedMove) as refusal:
            return Verdict(False, str(refusal))
        solved = reached(position)
        message = "No move is left. Start again." if position.stuck and not solved else ""
        return Verdict(solved, message, position_json(position))

    solution = block.get("solution", solved_by)
    moves = moves_in(solution)
    told = ("deal" if m == DEAL else f"column {m.source + 1} to {m.target + 1}" for m in moves)
    return Exercise(
        draw("puzzle", position=position_json(start), rows=tallest(*played(start, solution))),
        parts_of(start),
        judge=judge,
        solution=" ".join(map(str, moves)),
        solution_told=f"From the start: {', then '.join(told)}.",
    )


def _goal(text: str) -> Goal:
    if text in _NAMED_GOALS:
        return _NAMED_GOALS[text]
    if plug := re.fullmatch("PLUG ([1248][0-9A-F])", text):
        card = Card.parse(plug[1])
        return lambda position: card in position.plugged
    if not re.fullmatch("[1248]?[0-9A-F]( ON [1248]?[0-9A-F])+", text):
        raise ValueError("A goal is “win”, “hole”, “plug 4A”, or a pile like “4A on 8B on C”.")
    # A lone digit is that value in any suit.
    pile = re.compile(" ".join(name.rjust(2, ".") for name in reversed(text.split(" ON "))))
    return lambda position: any(pile.search(" ".join(map(str, c))) for c in position.columns)
