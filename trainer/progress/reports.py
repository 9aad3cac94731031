"""Keeps reports while their history is unchanged, since a page's every chart asks for one."""

from flask import Flask, current_app
from sqlalchemy import func, select

from trainer.accounts.tables import Player
from trainer.core import clock
from trainer.core.site import db
from trainer.drills.tables import Drill
from trainer.learning.tables import Reading
from trainer.play.tables import COUNTED, Game
from trainer.progress.charting.recent import Recent
from trainer.progress.report import Report, build_report
from trainer.progress.selection import Selection

KEPT = 128


def install(app: Flask) -> None:
    app.extensions["reports"] = Recent[Report](KEPT)


def kept_reports() -> Recent[Report]:
    found: Recent[Report] = current_app.extensions["reports"]
    return found


def report_for(player: Player | None, selection: Selection, target_ms: int | None) -> Report:
    today = clock.today()
    key = player and (player.public_id, _stamp(player.id)), selection, target_ms, today
    if (report := kept_reports().get(key)) is None:
        report = build_report(player.id if player else None, selection, target_ms, today)
        kept_reports().put(key, report)
    return report


def _stamp(player_id: int) -> tuple[int, ...]:
    """Changes with the history, whichever process changed it: readings are only ever added."""
    counts = (
        select(func.count()).where(Reading.player_id == player_id),
        select(func.count(Drill.finished_at)).filter_by(player_id=player_id, mode="check"),
        select(func.count()).where(Game.player_id == player_id, COUNTED),
    )
    return tuple(db().execute(select(*(count.scalar_subquery() for count in counts))).one())
