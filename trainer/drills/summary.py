"""What there is to say about a drill once it has ended."""

from collections.abc import Sequence
from statistics import median
from typing import Any, NamedTuple

from sqlalchemy import select

from trainer.accounts.tables import Player
from trainer.core.pages import when
from trainer.core.site import db
from trainer.drills import mistakes
from trainer.drills.catalogue import kinds, rests_on
from trainer.drills.tables import OWN, Drill, open_checks
from trainer.learning.preferences import preferences
from trainer.learning.readings import skills
from trainer.learning.sight import sights
from trainer.learning.tables import Reading
from trainer.practice.kind import Topic
from trainer.practice.modes import MODES, Score
from trainer.practice.paths import Standing


class TopicScore(NamedTuple):
    kind: str
    bits: int
    correct: int
    answered: int


def of(drill: Drill) -> dict[str, Any]:
    """The values of the summary page. Its kind may have been removed."""
    mode, kind, player = (
        MODES[drill.mode],
        kinds().get(drill.kind),
        db().get_one(Player, drill.player_id),
    )
    found = select(Reading).where(Reading.occasion == drill.id).order_by(Reading.id)
    answers = db().scalars(found).all()
    times = [answer.ms for answer in answers if answer.right_alone and answer.ms is not None]
    missed = mistakes.among(answers)
    weak = [mistake.reading for mistake in missed]
    misread = {part for one in weak for part, read in one.parts if one.helped or part != read}
    standing, sight, outcome = None, None, ""
    if kind and mode.ordinary:
        skill = skills(db(), player.id, [kind.skill])[kind.skill]
        standing = Standing(kind, drill.bits, skill, preferences(player).target_ms)
        target = {player.id: standing.target_ms}
        sight = sights(target, kind, drill.bits, open_checks(player.id))[player.id]
    if drill.finished:
        earlier = scores(player, drill.mode, drill.kind, drill.bits, drill.paper, before=drill)
        outcome = mode.outcome(_score(drill), earlier)
    return {
        "drill": drill,
        "mode": mode,
        "outcome": outcome,
        "was_set": drill.purpose != OWN,
        "seconds": median(times) / 1000 if times and mode.ordinary else None,
        "helped": sum(one.helped for one in answers),
        "mistakes": missed,
        "rests_on": kind and rests_on(Topic(kind, drill.bits)),
        "weak": [part for part in kind.parts if part in misread] if kind else [],
        "standing": standing,
        "sight": sight,
        "by_topic": _by_topic(answers) if not drill.bits else [],
    }


def scores(
    player: Player | None, mode: str, kind: str, bits: int, paper: int, before: Drill | None = None
) -> list[Score]:
    """The player's drills of one sort, oldest first. Practice is never compared."""
    if player is None or MODES[mode].adapts:
        return []
    alike = select(Drill).filter_by(player_id=player.id, mode=mode, kind=kind, bits=bits)
    alike = alike.where(Drill.paper == paper, Drill.answered > 0).order_by(Drill.started_at)
    if before:
        alike = alike.where(Drill.started_at < before.started_at)
    return [_score(drill) for drill in db().scalars(alike)]


def _score(drill: Drill) -> Score:
    ended = when(drill.finished_at) if drill.finished_at else None
    return Score(drill.correct, drill.answered, ended, drill.memo)


def _by_topic(answers: Sequence[Reading]) -> list[TopicScore]:
    """Weakest first."""
    rights: dict[tuple[str, int], list[bool]] = {}
    for answer in answers:
        rights.setdefault((answer.kind, answer.bits), []).append(answer.right_alone)
    found = (TopicScore(*topic, sum(right), len(right)) for topic, right in rights.items())
    return sorted(found, key=lambda score: score.correct / score.answered)
