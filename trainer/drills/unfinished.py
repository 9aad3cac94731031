"""The checks that a player left part way, so that they can be found again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta

from flask import url_for
from sqlalchemy import select
from sqlalchemy.orm import aliased

from trainer.accounts.tables import Player
from trainer.accounts.visitor import current_player
from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.core.registry import NextStep
from trainer.core.site import db
from trainer.drills.catalogue import heading_of, name_of, topics_of
from trainer.drills.tables import OWN, Drill, open_checks
from trainer.practice.kind import Topic
from trainer.practice.modes import MODES, Mode

#: After so long, a check no longer leads the home page. Its Check button still finds it.
_RECENT = timedelta(days=2)
_SAME = "player_id", "mode", "kind", "bits", "paper", "purpose"


def checks(player: Player | None) -> list[Drill]:
    """Newest first. Starting a check again gives up the earlier try. Set work has its own pages."""
    if player is None:
        return []
    other = aliased(Drill)
    again = select(other.id).where(other.started_at > Drill.started_at)
    again = again.where(*(getattr(other, name) == getattr(Drill, name) for name in _SAME))
    begun = select(Drill).filter_by(purpose=OWN).where(Drill.answered > 0, ~again.exists())
    begun = begun.where(Drill.id.in_(open_checks(player.id))).order_by(Drill.started_at.desc())
    found = []
    for drill in db().scalars(begun):
        # Its plug-in may have gone.
        with suppress(Refusal):
            topics_of(drill.kind, drill.bits)
            found.append(drill)
    return found


def like(
    player: Player | None, topics: Sequence[Topic], mode: Mode, paper: int = 0
) -> Drill | None:
    """The one that starting this drill would give up."""
    wanted = mode.name, *name_of(topics), paper
    return next((d for d in checks(player) if (d.mode, d.kind, d.bits, d.paper) == wanted), None)


def offer(drill: Drill) -> NextStep:
    title = heading_of(MODES[drill.mode], drill.kind, drill.bits, drill.paper)
    detail = f"You stopped after {drill.answered} of {drill.length} questions."
    url = url_for("drills.show", drill_id=drill.id)
    return NextStep(25, "drills", title, detail, "Carry on", url, pressing=True)


def next_steps() -> Iterator[NextStep]:
    for drill in checks(current_player())[:1]:
        if drill.started_at > clock.now() - _RECENT:
            yield offer(drill)
