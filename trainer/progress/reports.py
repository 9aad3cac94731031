"""Keeps reports while their history is unchanged, since a page's every chart asks for one."""

import threading

from flask import Flask, current_app
from sqlalchemy import func, select

from trainer.accounts.tables import Player
from trainer.charts.recent import Recent
from trainer.core import clock
from trainer.core.site import db, site
from trainer.drills.tables import Drill
from trainer.learning.readings import skills
from trainer.play.tables import COUNTED, Game
from trainer.progress.report import Report, build_report
from trainer.progress.selection import Selection

KEPT = 128
# Python runs one thread at a time. Thirty builds at once would end no sooner, and an answer would
# have to take turns with them all.
_building = threading.Lock()


def install(app: Flask) -> None:
    app.extensions["reports"] = Recent[Report](KEPT)
    site(app).registry.caches.append(app.extensions["reports"].clear)


def kept_reports() -> Recent[Report]:
    found: Recent[Report] = current_app.extensions["reports"]
    return found


def report_for(player: Player | None, selection: Selection, target_ms: int | None) -> Report:
    today = clock.today()
    key = player and (player.public_id, _stamp(player.id)), selection, target_ms, today
    if report := kept_reports().get(key):
        return report
    player_id = player.id if player else None
    db().rollback()  # Give the connection back while waiting.
    with _building:
        report = kept_reports().get(key) or build_report(player_id, selection, target_ms, today)
        kept_reports().put(key, report)
    return report


def _stamp(player_id: int) -> tuple[int, ...]:
    """Changes with the history, whichever process changed it, and reads none of the answers."""
    read = sum(skill.count for skill in skills(db(), player_id).values())
    checks = select(func.count(Drill.finished_at), func.sum(Drill.answered))
    games = select(func.count()).where(Game.player_id == player_id, COUNTED)
    return (
        read,
        *db().execute(checks.filter_by(player_id=player_id, mode="check")).one(),
        db().scalars(games).one(),
    )
