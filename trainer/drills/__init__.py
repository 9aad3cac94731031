"""Flashcard drills: practice, checks and sprints, in many kinds."""

from collections.abc import Iterable
from typing import Any

from flask import Flask
from sqlalchemy import Select, select, update

from trainer.core.registry import Link
from trainer.core.site import db, site
from trainer.core.tables import columns_except
from trainer.drills import api, catalogue, today, views, worksheets
from trainer.drills.kind import Kind
from trainer.drills.tables import Drill


def install(app: Flask, kinds: Iterable[Kind]) -> None:
    catalogue.install(app, kinds)
    app.register_blueprint(api.blueprint)
    app.register_blueprint(views.blueprint)
    app.register_blueprint(worksheets.blueprint)
    registry = site(app).registry
    registry.links.append(lambda: [Link(20, "drills", "Drills", "/drills")])
    registry.footer_links.append(Link(30, "worksheets", "Worksheets", "/worksheets"))
    registry.next_steps.append(today.next_steps)
    registry.home_panels.append("drills/paths.html")
    registry.merges.append(_merge)
    registry.exports["drills"] = _export


def _merge(guest_id: int, player_id: int) -> None:
    db().execute(update(Drill).where(Drill.player_id == guest_id).values(player_id=player_id))


def _export(player_id: int) -> Select[*tuple[Any, ...]]:
    # The hand would give away the rest of a check.
    columns = columns_except(Drill, "player_id", "hand")
    return select(*columns).where(Drill.player_id == player_id).order_by(Drill.started_at)
