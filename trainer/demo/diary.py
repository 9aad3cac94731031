"""A simulated learner, whose drills and games are stored as if played at given times."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import exp, log1p
from random import Random

from game import DEAL, Move, Position, opening, solve
from trainer.core import clock
from trainer.core.site import db
from trainer.core.tables import opaque_id
from trainer.drills.catalogue import kind_named
from trainer.drills.running import Running
from trainer.drills.tables import Drill
from trainer.learning.readings import timing
from trainer.learning.tables import REFUSAL, Reading
from trainer.play.tables import LOST, WON, Game, PlayedMove
from trainer.practice import drill as engine
from trainer.practice.dealing import balanced_items
from trainer.practice.kind import Topic
from trainer.practice.model import GLYPHS
from trainer.practice.modes import Mode

#: What each of these values is most often taken for.
_LOOK_ALIKES = {"B": "D", "D": "B", "7": "E", "E": "7", "5": "A", "A": "5"}
_BETWEEN = timedelta(seconds=1)
_A_MOVE = timedelta(seconds=4)


@dataclass
class Learner:
    rng: Random
    #: For one digit, at the first try.
    first_ms: float = 9000
    first_miss_rate: float = 0.7
    #: The power law's exponent.
    rate: float = 0.25
    #: The standard deviation of the logarithm of their times.
    scatter: float = 0.25
    #: The answers that it takes them to give up counting the spokes.
    counts_for: int = 300
    answered: int = 0
    rust: float = 0

    @property
    def usual_ms(self) -> float:
        return float(self.first_ms * max(1, self.answered) ** -self.rate)

    def rest(self, days: int) -> None:
        self.rust = 0.12 * log1p(days)

    def read(self, item: str) -> tuple[str, float]:
        """What they take a hex number for, and the time that one digit of it takes in ms."""
        self.answered += 1
        self.rust *= 0.93
        spokes = sum(int(digit, 16).bit_count() for digit in item) / len(item)
        each = 0.01 + 0.3 * max(0, 1 - (self.answered / self.counts_for) ** 2)
        ms = self.usual_ms * (1 + each * (spokes - 2)) * (1 + self.rust)
        return "".join(map(self._read_digit, item)), ms * exp(self.rng.gauss(0, self.scatter))

    def glimpse(self, item: str, exposure_ms: int) -> str:
        """What they take a flash for."""
        needed = 60 + 900 / (1 + (self.answered / self.counts_for) ** 2 * 1.2)
        seen = self.rng.random() < 1 / (1 + (needed / exposure_ms) ** 4 / 4)
        return item if seen else "".join(self.rng.choices("0123456789ABCDEF", k=len(item)))

    def _read_digit(self, digit: str) -> str:
        miss_rate = self.first_miss_rate * (1 + self.answered / 10) ** (-2.5 * self.rate)
        if self.rng.random() > (miss_rate + self.rust / 2) * (1.5 if digit in "BD7E" else 0.8):
            return digit
        if digit in _LOOK_ALIKES and self.rng.random() < 0.7:
            return _LOOK_ALIKES[digit]
        return f"{int(digit, 16) ^ self.rng.choice([1, 1, 2, 4, 8]):X}"


def drill(player_id: int, learner: Learner, name: str, mode: Mode, at: datetime) -> datetime:
    """One whole drill of a kind made of hex digits. Returns when it ended.

    Inside `writing()`, with `readings.rebuild` to follow.
    """
    kind, started = kind_named(name), at
    topic, rng = Topic(kind, kind.widths[0]), learner.rng
    length, known = mode.length([topic]), engine.Learner()
    state = engine.DrillState(mode, [topic], length, at, memo=mode.begin(dict))
    items = balanced_items(kind, topic.bits, length, 0 if mode.fixed else rng.randrange(10**9))
    state.hand = [engine.Dealt(number, item, None) for number, item in enumerate(items, 1)]
    running = Running(opaque_id(), player_id, state, known)
    for number, item in enumerate(items, 1):
        if shown_ms := state.memo.get("exposure_ms"):
            read, pace = learner.glimpse(item, shown_ms), learner.usual_ms
        else:
            read, pace = learner.read(item)
        ms, typed = round(pace * topic.effort), topic.ask(item).notation.write(int(read, 16))
        at += timedelta(milliseconds=ms) + _BETWEEN
        db().add(running.reading(state.take(engine.Answer(number, typed, ms, at, shown_ms), known)))
    db().add(
        Drill(
            id=running.id,
            player_id=player_id,
            kind=name,
            bits=topic.bits,
            mode=mode.name,
            focus=[],
            length=length,
            started_at=started,
            finished_at=at,
            utc_offset=clock.offset_minutes(at),
            **running.columns(),
        )
    )
    return at


def game(
    player_id: int, learner: Learner, mode: str, deal: int, win: bool, at: datetime
) -> datetime:
    """One ended game, by the real rules, so that it can be replayed. Inside `writing()`."""
    position, offset = opening(deal), clock.offset_minutes(at)
    line = solve(position).line if win else None
    played = Game(player_id=player_id, mode=mode, deal=deal, started_at=at, utc_offset=offset)
    db().add(played)
    db().flush()
    for turn, move in enumerate(line or _wandering(position, learner)):
        at += _A_MOVE
        if learner.rng.random() < 1.5 * (1 + learner.answered) ** -0.55:
            _misread(played, position, learner, at)
        db().add(PlayedMove(game_id=played.id, turn=turn, move=str(move), at=at, utc_offset=offset))
        position, played.turn = position.play(move), turn + 1
    played.status, played.ended_at = WON if position.won else LOST, at
    return at


def _wandering(position: Position, learner: Learner) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < 50 and (legal := position.legal_moves()):
        shifts = [move for move in legal if move != DEAL]
        moves.append(learner.rng.choice(shifts if shifts and len(moves) % 10 < 9 else legal))
        position = position.play(moves[-1])
    return moves


def _misread(played: Game, position: Position, learner: Learner, at: datetime) -> None:
    columns = [index for index, cards in enumerate(position.columns) if cards]
    card = position.offered(learner.rng.choice(columns))[0]
    onto = position.columns[learner.rng.choice(columns)][-1]
    if (onto.value - card.value) % 16 > 1:
        db().add(
            Reading(
                player_id=played.player_id,
                source=REFUSAL,
                occasion=played.id,
                number=played.turn,
                kind="card",
                bits=8,
                item=str(card),
                expected=f"{(card.value + 1) % 16:X}",
                given=str(onto),
                correct=False,
                skill=GLYPHS,
                parts=[(f"{card.value:X}", None), (f"{onto.value:X}", None)],
                **timing(at, None),
            )
        )
