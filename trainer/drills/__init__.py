"""Flashcard drills: load one, let `trainer.practice` take a step, and save it."""

from collections.abc import Iterable
from typing import Any

from flask import Flask
from sqlalchemy import ColumnElement, Select, case, select, update
from sqlalchemy.orm import Mapped

from trainer.core.registry import Link
from trainer.core.site import db, site
from trainer.core.tables import columns_except
from trainer.drills import api, catalogue, today, unfinished, views, worksheets
from trainer.drills.tables import Drill, open_checks
from trainer.learning.tables import Reading
from trainer.practice.kind import Kind


def install(app: Flask, kinds: Iterable[Kind]) -> None:
    catalogue.install(app, kinds)
    app.register_blueprint(api.blueprint)
    app.register_blueprint(api.for_pages)
    app.register_blueprint(views.blueprint)
    app.register_blueprint(worksheets.blueprint)
    registry = site(app).registry
    registry.links.append(lambda: [Link(20, "drills", "Drills", "/drills")])
    registry.footer_links.append(Link(30, "worksheets", "Worksheets", "/worksheets"))
    registry.next_steps += [today.next_steps, unfinished.next_steps]
    registry.home_panels.append("drills/paths.html")
    registry.page_heads.append("drills/back.html")
    registry.merges.append(_merge)
    registry.exports |= {"readings": _export_readings, "drills": _export_drills}


def _merge(guest_id: int, player_id: int) -> None:
    db().execute(update(Drill).where(Drill.player_id == guest_id).values(player_id=player_id))


def _export_drills(player_id: int) -> Select[*tuple[Any, ...]]:
    # The hand, or the number of the paper, would give away the rest of a check.
    columns = _untelling(columns_except(Drill, "player_id", "hand", "paper"), Drill.id, player_id)
    return select(*columns).where(Drill.player_id == player_id).order_by(Drill.started_at)


def _export_readings(player_id: int) -> Select[*tuple[Any, ...]]:
    columns = _untelling(columns_except(Reading, "id", "player_id"), Reading.occasion, player_id)
    return select(*columns).where(Reading.player_id == player_id).order_by(Reading.id)


def _untelling(
    columns: list[ColumnElement[Any]], drill_id: Mapped[str], player_id: int
) -> list[ColumnElement[Any]]:
    """Blank wherever they would tell how an unfinished check is going."""
    told = drill_id.not_in(open_checks(player_id))
    telling = ("item", "expected", "correct", "marks")
    return [case((told, c)).label(c.name) if c.name in telling else c for c in columns]
