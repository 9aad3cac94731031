"""A player's progress page and its charts, for themselves or for someone allowed to see them.

The caller checks who is asking. A chart's path must be the page's with `/charts/NAME.SUFFIX` added,
and both must be given the same `Preferences`.
"""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import Response, render_template, request

from trainer.accounts.tables import Player
from trainer.charts import send_chart
from trainer.core import clock
from trainer.core.errors import Refusal
from trainer.drills.catalogue import kinds
from trainer.learning.preferences import Preferences, preferences
from trainer.progress.reports import report_for
from trainer.progress.selection import PERIODS, Selection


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
    report = report_for(player, selection, chosen.target_ms)
    query = urlencode({"kind": selection.kind, "period": selection.period})
    return render_template(
        "progress/page.html",
        report=report,
        selection=selection,
        periods=PERIODS,
        onlooker=onlooker,
        chosen=chosen,
        installed=report.kind in kinds(),
        now=clock.now(),
        chart_url=lambda chart: f"{request.path}/charts/{chart.name}.svg?{query}",
    )


def progress_chart(
    player: Player | None, name: str, suffix: str, chosen: Preferences | None = None
) -> Response:
    selection, chosen = Selection.from_query(request.args), chosen or preferences(player)
    chart = report_for(player, selection, chosen.target_ms).charts.get(name)
    if chart is None:
        message = f"There is no chart called “{name[:40]}” for this drill and period."
        raise Refusal(404, "unknown_chart", message)
    return send_chart(chart, suffix)
