"""A player's progress page and its charts, for themselves or for someone allowed to see them.

The caller checks who is asking. A chart's path must be the page's with `/charts/NAME.SUFFIX` added,
and both must be given the same `Preferences`.
"""

import threading
from dataclasses import dataclass
from urllib.parse import urlencode

from flask import Flask, Response, current_app, render_template, request
from sqlalchemy import func, select

from trainer.accounts.tables import Player
from trainer.charts import send_chart
from trainer.charts.serving import Recent
from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.core.site import db, site
from trainer.drills.catalogue import kinds
from trainer.drills.tables import Drill
from trainer.learning.preferences import Preferences, preferences
from trainer.learning.tables import Reading
from trainer.play.tables import COUNTED, Game
from trainer.progress.report import PERIODS, Report, Selection, build_report

#: A year group's: otherwise each of their charts would need its report made again.
KEPT = 400
# A page's charts ask together, and need one report between them.
_building = threading.Lock()


@dataclass(frozen=True)
class Onlooker:
    """Someone else's view of the page. It starts no drills and offers none of the player's data."""

    #: What they call the player.
    name: str
    back_url: str
    back_label: str


def progress_page(
    player: Player | None, onlooker: Onlooker | None = None, chosen: Preferences | None = None
) -> str:
    selection, chosen = Selection.from_query(request.args), chosen or preferences(player)
    report = report_for(player, selection, chosen)
    query = urlencode({"kind": selection.kind, "period": selection.period})
    return render_template(
        "progress/page.html",
        report=report,
        selection=selection,
        periods=PERIODS,
        onlooker=onlooker,
        player_id=player and player.id,
        chosen=chosen,
        installed=kinds().get(report.kind),
        now=clock.now(),
        chart_url=lambda chart: f"{request.path}/charts/{chart.name}.svg?{query}",
    )


def progress_chart(
    player: Player | None, name: str, suffix: str, chosen: Preferences | None = None
) -> Response:
    selection, chosen = Selection.from_query(request.args), chosen or preferences(player)
    chart = report_for(player, selection, chosen).charts.get(name)
    if chart is None:
        message = f"There is no chart called “{name[:40]}” for this drill and period."
        raise Refusal(404, "unknown_chart", message)
    return send_chart(chart, suffix)


def install(app: Flask) -> None:
    app.extensions["reports"] = Recent[Report](KEPT)
    site(app).registry.caches.append(app.extensions["reports"].clear)


def report_for(player: Player | None, selection: Selection, chosen: Preferences) -> Report:
    """Kept while the history is unchanged, since a page's every chart asks for it."""
    kept: Recent[Report] = current_app.extensions["reports"]
    today = clock.today()
    key = player and (player.public_id, _stamp(player.id)), selection, chosen, today
    if report := kept.get(key):
        return report
    player_id = player.id if player else None
    db().rollback()  # Give the connection back while waiting.
    with _building:
        report = kept.get(key) or build_report(player_id, selection, chosen, today)
        kept.put(key, report)
    return report


def _stamp(player_id: int) -> tuple[int, ...]:
    """Changes with the history, whichever process changed it, and reads none of the answers."""
    counts = (
        select(func.count()).where(Reading.player_id == player_id),
        select(func.count(Drill.finished_at)).where(Drill.player_id == player_id),
        select(func.count()).where(Game.player_id == player_id, COUNTED),
        select(func.sum(Game.turn)).where(Game.player_id == player_id),
    )
    return tuple(db().execute(select(*(count.scalar_subquery() for count in counts))).one())
