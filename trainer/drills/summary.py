"""What there is to say about a drill once it has ended."""

from statistics import median
from typing import Any

from sqlalchemy import func, select

from trainer.accounts.tables import Player
from trainer.core.site import db, site
from trainer.drills.catalogue import kinds
from trainer.drills.replies import explain
from trainer.drills.running import answers_of
from trainer.drills.tables import Drill
from trainer.learning.preferences import preferences
from trainer.learning.readings import skills
from trainer.practice.paths import Step


def of(drill: Drill) -> dict[str, Any]:
    """The values of the summary page. Its kind may have been removed."""
    answers, kind = answers_of(drill), kinds().get(drill.kind)
    player = db().get_one(Player, drill.player_id)
    times = [answer.ms for answer in answers if answer.correct and answer.ms is not None]
    misses = {answer.item: answer for answer in answers if not answer.correct}.values()
    misread = {part for miss in misses for part, read in miss.parts if part != read}
    target_ms = preferences(player).target_ms
    return {
        "drill": drill,
        "kind": kind,
        "was_set": any(was_set(drill.id) for was_set in site().registry.set_drills),
        "seconds": median(times) / 1000 if times else None,
        "misses": [(miss, explain(miss)) for miss in misses],
        "weak": [part for part in kind.parts if part in misread] if kind else [],
        "step": kind and Step(kind, drill.bits, skills(db(), player.id)[kind.skill], target_ms),
        "best": best_sprint(player, drill.kind, drill.bits, before=drill),
        "first_check": _first_check(drill) if drill.mode == "check" and drill.finished else None,
    }


def best_sprint(
    player: Player | None, kind: str, bits: int, before: Drill | None = None
) -> int | None:
    if player is None:
        return None
    best = select(func.max(Drill.correct)).where(Drill.answered > 0)
    if before:
        best = best.where(Drill.started_at < before.started_at)
    return db().scalar(best.filter_by(player_id=player.id, mode="sprint", kind=kind, bits=bits))


def _first_check(drill: Drill) -> Drill | None:
    """A teacher may set another length, and that is another check."""
    return db().scalar(
        select(Drill)
        .filter_by(player_id=drill.player_id, mode="check", kind=drill.kind, bits=drill.bits)
        .where(Drill.length == drill.length, Drill.finished_at < drill.finished_at)
        .order_by(Drill.finished_at)
        .limit(1)
    )
