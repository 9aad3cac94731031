"""Positions to look at and to solve. The page draws them with the game's own tableau."""

import re
from collections.abc import Callable

from game import DEAL, LAST_DEAL, Card, IllegalMove, MalformedMove, Move, Position, opening
from game.moves import COLUMNS
from trainer.play.positions import position_json
from trainer.tutorial.blocks import Block, Exercise, Figure, Verdict
from trainer.tutorial.figures.values import byte_list
from trainer.tutorial.markup import draw


def table(block: Block) -> Figure:
    position = read_position(block)
    html = draw("table", position=position_json(position), rows=tallest(position))
    return Figure(html, parts_of(position))


def read_position(block: Block) -> Position:
    """From `deal:`, or from `column N:` and `stock:`; then after any `moves:`."""
    columns: dict[int, tuple[Card, ...]] = {}
    seen: set[Card] = set()

    def cards(text: str) -> tuple[Card, ...]:
        listed = tuple(map(Card, byte_list(text)))
        for card in listed:
            if card in seen:
                raise ValueError(f"{card} is here twice, and the deck has only one.")
            seen.add(card)
        return listed

    def column(label: str, text: str) -> None:
        if not re.fullmatch("[1-8]", label) or int(label) in columns:
            raise ValueError("Give each column once, numbered from 1 to 8: “column 3: 4D 1C”.")
        columns[int(label)] = cards(text)

    block.each("column", column)
    stock: tuple[Card, ...] = block.get("stock", cards, ())
    dealt = block.get("deal", _opening, None)
    if bool(dealt) == bool(seen):
        raise ValueError("Give either a line like “deal: 7”, or lines like “column 1: 4D 1C”.")
    start = dealt or Position(tuple(columns.get(n + 1, ()) for n in range(COLUMNS)), stock)
    return block.get("moves", lambda text: played(start, text)[-1], start)


def _opening(text: str) -> Position:
    if not re.fullmatch("[0-9]{1,10}", text):
        raise ValueError(f"A deal is a number from 1 to {LAST_DEAL:,}.")
    return opening(int(text))


def moves_in(text: str) -> list[Move]:
    return [Move.parse(word) for word in re.findall(r"[^\s,]+", re.sub(r" ?([-–]) ?", r"\1", text))]


def played(start: Position, text: str) -> list[Position]:
    """Every position on the way. Raises MalformedMove or IllegalMove."""
    positions = [start]
    for move in moves_in(text):
        positions.append(positions[-1].play(move))
    return positions


def tallest(*positions: Position) -> int:
    return max(len(column) for position in positions for column in position.columns)


def parts_of(position: Position) -> dict[str, str]:
    cards = {str(card): f'[data-card="{card}"]' for column in position.columns for card in column}
    return cards | {f"column {n}": f".column:nth-child({n})" for n in range(1, COLUMNS + 1)}


Goal = Callable[[Position], bool]
_NAMED_GOALS: dict[str, Goal] = {
    "WIN": lambda position: position.won,
    "HOLE": lambda position: not all(position.columns),
}


def puzzle(block: Block) -> Exercise:
    """An answer is all the moves so far, so no game is ever stored."""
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
        return Verdict(solved, message, position_json(position), is_try=solved)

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
