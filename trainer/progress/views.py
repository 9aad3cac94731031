"""The routes of a player's own progress."""

from flask import Response, url_for
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import current_player
from trainer.core.pages import feature
from trainer.learning.preferences import preferences
from trainer.progress.reports import report_for
from trainer.progress.selection import Selection
from trainer.progress.showing import progress_chart, progress_page

blueprint = feature("progress")


@blueprint.get("/progress")
def page() -> str:
    return progress_page(current_player())


@blueprint.get("/progress/charts/<name>.<any(svg, png):suffix>")
def chart(name: str, suffix: str) -> Response:
    return progress_chart(current_player(), name, suffix)


@blueprint.get("/api/v1/progress")
def totals() -> ResponseReturnValue:
    report = report_for(current_player(), Selection(), preferences().target_ms)
    return {
        "answers": report.answers + report.withheld,
        "correct": report.correct,
        "withheld": report.withheld,
        "games": report.games,
        "won": report.won,
        "charts": {
            name: url_for(".chart", name=name, suffix="svg")
            for name, chart in report.charts.items()
            if chart.drawing
        },
    }
