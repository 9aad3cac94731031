"""Reads players' answers and days, leaving out any check that is not finished."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

import numpy as np
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    ColumnExpressionArgument,
    Text,
    and_,
    case,
    cast,
    func,
    select,
)

from trainer.core import clock
from trainer.core.site import db
from trainer.drills.tables import MARKED_ROUND, Drill, open_checks
from trainer.learning import readings
from trainer.learning.sight import earliest, sights
from trainer.learning.tables import CALL, DRILL_SOURCES, HELPED, Reading
from trainer.play.tables import Game, PlayedMove
from trainer.practice.drill import LONGEST_MS
from trainer.practice.kind import Kind
from trainer.practice.model import PartRead, Skill
from trainer.practice.modes import FLASH, MODES
from trainer.practice.sight import Sight
from trainer.progress.answers import Answers

#: Past mistakes are drawn from this many of the latest answers.
LATEST = 1000
# Room for any stored time in ms, plus one, so that 0 can mean untimed.
_TIMES = LONGEST_MS + 2


class Tally(NamedTuple):
    """One day's answers to one kind, in any mode."""

    kind: str
    bits: int
    day: date
    #: Given alone; then how many of those were right, and how many were to a flash.
    answers: int
    correct: int
    flashes: int
    helped: int
    last_id: int


class Detail(NamedTuple):
    item: str
    correct: bool
    skill: str
    parts: list[PartRead]


def _count(which: ColumnExpressionArgument[bool]) -> ColumnElement[int]:
    return func.sum(case((which, 1), else_=0))


@dataclass(frozen=True)
class History:
    #: None for a visitor who has done nothing yet.
    player_id: int | None

    def tallies(self) -> list[Tally]:
        """The one practised last comes last."""
        alone, flash = _count(~Reading.helped), _count(Reading.source == FLASH.name)
        counts = alone, _count(Reading.right_alone), flash, _count(Reading.helped)
        query = select(Reading.kind, Reading.bits, Reading.day, *counts, func.max(Reading.id))
        query = query.where(self._shown(), Reading.source.in_([*MODES, HELPED]))
        rows = db().execute(query.group_by(Reading.day, Reading.kind, Reading.bits))
        return sorted((Tally(*row) for row in rows), key=lambda tally: (tally.day, tally.last_id))

    def begun(self) -> bool:
        """Whether they have ever given an answer or made a move."""
        answered = select(Reading.id).where(Reading.player_id == self.player_id)
        moved = select(Game.id).where(Game.player_id == self.player_id, Game.turn > 0)
        return bool(db().scalar(select(answered.exists() | moved.exists())))

    def days(self, since: date) -> tuple[Counter[date], Counter[date]]:
        """For each day of practice: the answers, helped or not, and the games with a move."""
        answers = select(Reading.day, func.count()).group_by(Reading.day)
        answers = answers.where(self._shown(), Reading.source.in_([*MODES, HELPED]))
        by_day = dict(db().execute(answers.where(Reading.day >= since)).all())

        # A day in UTC touches at most two of the player's: those of its first and last moves.
        game, at, offset = PlayedMove.game_id, PlayedMove.at, PlayedMove.utc_offset
        moves = select(game, offset, func.min(at), func.max(at)).join(Game)
        moves = moves.where(Game.player_id == self.player_id).group_by(game, offset, func.date(at))
        if since > date.min:
            earliest_move = datetime.combine(since - timedelta(1), time(), UTC)
            moves = moves.where(Game.ended_at.is_(None) | (Game.ended_at >= earliest_move))
        played = {
            (game_id, clock.with_offset(moment, minutes).date())
            for game_id, minutes, *moments in db().execute(moves)
            for moment in moments
        }
        return Counter(by_day), Counter(day for _, day in played if day >= since)

    def latest_topics(self) -> list[tuple[str, int]]:
        """The kind and bits of their latest answers, newest first."""
        query = select(Reading.kind, Reading.bits)
        query = query.where(self._shown(), Reading.source.in_(DRILL_SOURCES))
        query = query.order_by(Reading.day.desc(), Reading.id.desc()).limit(LATEST)
        return list(dict.fromkeys((kind, bits) for kind, bits in db().execute(query)))

    def withheld(self) -> int:
        """How many answers are in unfinished checks."""
        hidden = Reading.occasion.in_(open_checks(self.player_id))
        return db().scalar(select(func.count()).where(hidden)) or 0

    def answers(self, kind: str, bits: int) -> Answers:
        return answers_by_player([self.player_id], kind, bits)[self.player_id]

    def latest(self, kind: str, bits: int, since: date) -> list[Detail]:
        """Newest first."""
        query = (
            select(Reading.item, Reading.correct, Reading.skill, Reading.parts)
            .where(_ordinary([self.player_id], kind, bits), Reading.day >= since)
            .order_by(Reading.day.desc(), Reading.id.desc())
        )
        return [Detail(*row) for row in db().execute(query.limit(LATEST))]

    def parts_read(self, skill: str) -> list[list[PartRead]]:
        """Of its latest readings in any drill or game, newest first."""
        query = select(Reading.parts).filter_by(skill=skill)
        query = query.where(self._shown(), Reading.source.in_([CALL, *DRILL_SOURCES]))
        query = query.order_by(Reading.day.desc(), Reading.id.desc())
        return list(db().scalars(query.limit(LATEST)))

    def skills(self) -> defaultdict[str, Skill]:
        """As the learner model has them, unless that would give away how a check is going."""
        skills = readings.skills(db(), self.player_id)
        hidden = Reading.occasion.in_(open_checks(self.player_id))
        for name in db().scalars(select(Reading.skill).where(hidden).distinct()).all():
            query = (
                select(Reading)
                .filter_by(player_id=self.player_id, skill=name)
                .where(~hidden, Reading.source != FLASH.name)
                .order_by(Reading.day.desc(), Reading.id.desc())
            )
            skills[name] = skill = Skill()
            for seen in reversed(db().scalars(query.limit(LATEST)).all()):
                readings.take_in(skill, seen)
        return skills

    def thresholds(self, kind: str, bits: int, since: date) -> list[tuple[date, int | None]]:
        """The day and the result of each finished flash drill, oldest first."""
        query = (
            select(Drill.started_at, Drill.utc_offset, Drill.memo)
            .filter_by(player_id=self.player_id, mode=FLASH.name, kind=kind, bits=bits)
            .where(Drill.answered == Drill.length)
        )
        found = (
            (clock.with_offset(at, offset).date(), memo.get("threshold_ms"))
            for at, offset, memo in db().execute(query.order_by(Drill.started_at))
        )
        return [(day, ms) for day, ms in found if day >= since]

    def first_sight(self, kind: Kind, bits: int, count: int) -> Sight:
        return earliest(self.player_id, kind, bits, open_checks(self.player_id), count)

    def sight(self, kind: Kind, bits: int, target_ms: int | None) -> Sight:
        targets = {self.player_id: target_ms} if self.player_id else {}
        return sights(targets, kind, bits, open_checks(self.player_id))[self.player_id]

    def _shown(self) -> ColumnElement[bool]:
        shown = Reading.occasion.not_in(open_checks(self.player_id))
        return (Reading.player_id == self.player_id) & shown


def answers_by_player(
    player_ids: Sequence[int | None], kind: str, bits: int
) -> dict[int | None, Answers]:
    # A row object for each of 100,000 answers would hold up every other request. So the
    # database packs each answer into one number, and sends a day's worth as one text.
    right = case((Reading.correct, 1), else_=0)
    packed = (cast(Reading.id, BigInteger) * 2 + right) * _TIMES + func.coalesce(Reading.ms + 1, 0)
    fixed = Reading.source.in_(name for name, mode in MODES.items() if mode.fixed)
    # A mixed paper has too few questions of one kind to stand as a check of it.
    alone = select(Drill.id).where(Drill.player_id.in_(player_ids), Drill.kind == kind)
    # A marked round has a check's mode, but a pupil repeats it until they reach a goal.
    alone = alone.where(Drill.purpose != MARKED_ROUND)
    check = case((fixed & Reading.occasion.in_(alone), Reading.occasion), else_="").label("sitting")
    groups = Reading.player_id, Reading.day, check
    query = select(*groups, func.aggregate_strings(cast(packed, Text), ","))
    days: dict[int | None, list[tuple[date, str, str]]] = {player: [] for player in player_ids}
    rows = db().execute(query.where(_ordinary(player_ids, kind, bits)).group_by(*groups))
    for player_id, day, sitting, text in rows:
        days[player_id].append((day, sitting, text))
    return {player_id: _unpacked(its) for player_id, its in days.items()}


def _unpacked(days: list[tuple[date, str, str]]) -> Answers:
    checks = {"": 0}
    sizes = [text.count(",") + 1 for _, _, text in days]
    day = np.repeat([day.toordinal() for day, _, _ in days], sizes)
    sitting = np.repeat([checks.setdefault(name, len(checks)) for _, name, _ in days], sizes)
    numbers = np.fromstring(",".join(text for _, _, text in days), np.int64, sep=",")
    order = np.lexsort((numbers, day))
    rest, ms = np.divmod(numbers[order], _TIMES)
    seconds = np.where(ms > 0, (ms - 1) / 1000, np.nan)
    return Answers(np.arange(len(order)) + 1, day[order], rest % 2 == 1, seconds, sitting[order])


def _ordinary(player_ids: Sequence[int | None], kind: str, bits: int) -> ColumnElement[bool]:
    """The answers that say how accurate and how quick someone is. A flash's do not."""
    return and_(
        Reading.player_id.in_(player_ids),
        Reading.occasion.not_in(open_checks(*player_ids)),
        Reading.source.in_(DRILL_SOURCES),
        Reading.kind == kind,
        Reading.bits == bits,
    )
