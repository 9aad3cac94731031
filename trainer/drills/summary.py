"""What there is to say about a drill once it has ended."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import median
from typing import Any, NamedTuple

from sqlalchemy import select

from trainer.accounts.tables import Player
from trainer.core.errors import Refusal
from trainer.core.pages import when
from trainer.core.site import db
from trainer.drills.catalogue import kind_named, kinds
from trainer.drills.replies import explain, question_of, you_gave
from trainer.drills.tables import OWN, Drill, open_checks
from trainer.learning.preferences import preferences
from trainer.learning.readings import skills
from trainer.learning.sight import sights
from trainer.learning.tables import Reading
from trainer.practice.model import VALUES
from trainer.practice.modes import MODES, Score
from trainer.practice.paths import Step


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
    found = select(Reading).where(Reading.occasion == drill.id).order_by(Reading.number)
    answers = db().scalars(found).all()
    times = [answer.ms for answer in answers if answer.correct and answer.ms is not None]
    misses = {(one.kind, one.item): one for one in answers if not one.correct}.values()
    misread = {part for miss in misses for part, read in miss.parts if part != read}
    step, sight, outcome = None, None, ""
    if kind and mode.ordinary:
        skill = skills(db(), player.id, [kind.skill])[kind.skill]
        step = Step(kind, drill.bits, skill, preferences(player).target_ms)
        target = {player.id: step.target_ms}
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
        "misses": [_miss(miss, mixed=not drill.bits) for miss in misses] if mode.ordinary else [],
        "weak": [part for part in kind.parts if part in misread] if kind else [],
        "step": step,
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


def _miss(reading: Reading, *, mixed: bool) -> dict[str, Any]:
    explained = explain(reading)
    prompt, figure = "", explained.figure
    # Under its drill's title, a picture of a glyph or a conversion says what was asked.
    with suppress(Refusal):
        if mixed or kind_named(reading.kind).parts != VALUES:
            question = question_of(reading)
            prompt, figure = question.prompt, "" if figure == question.figure else figure
    gave = you_gave(reading, explained)
    return {"prompt": prompt, "figure": figure, "explained": explained, "gave": gave}


def _by_topic(answers: Sequence[Reading]) -> list[TopicScore]:
    """Weakest first."""
    rights: dict[tuple[str, int], list[bool]] = {}
    for answer in answers:
        rights.setdefault((answer.kind, answer.bits), []).append(answer.correct)
    found = (TopicScore(*topic, sum(right), len(right)) for topic, right in rights.items())
    return sorted(found, key=lambda score: score.correct / score.answered)
