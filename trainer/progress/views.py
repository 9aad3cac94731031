"""The routes of a player's own progress."""

from flask import Response, url_for
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import current_player
from trainer.core.limits import queued
from trainer.core.pages import feature
from trainer.drills.catalogue import checked_topics, kind_named, number_in_address
from trainer.learning.preferences import preferences
from trainer.progress.history import History
from trainer.progress.report import Selection
from trainer.progress.showing import progress_chart, progress_page, report_for

blueprint = feature("progress")


@blueprint.get("/progress")
@queued("progress")
def page() -> str:
    return progress_page(current_player())


@blueprint.get("/progress/charts/<name>.<any(svg, png):suffix>")
@queued("charts")
def chart(name: str, suffix: str) -> Response:
    return progress_chart(current_player(), name, suffix)


@blueprint.get("/api/v1/progress")
@queued("progress")
def totals() -> ResponseReturnValue:
    report = report_for(current_player(), Selection(), preferences())
    counts = report.totals
    return {
        "answers": counts.answers + counts.withheld,
        "correct": counts.correct,
        "withheld": counts.withheld,
        "games": counts.games,
        "won": counts.won,
        "charts": {
            name: url_for(".chart", name=name, suffix="svg")
            for name, chart in report.charts.items()
            if chart.drawing
        },
    }


@blueprint.get("/api/v1/skills/<name>")
@queued("progress")
def skill(name: str) -> ResponseReturnValue:
    kind, player = kind_named(name), current_player()
    bits = checked_topics(kind.name, number_in_address("bits", 64, "Bits"))[0].bits
    history, target_ms = History(player.id if player else None), preferences().target_ms
    known, sight = history.skills()[kind.skill], history.sight(kind, bits, target_ms)
    parts = {part: "learning" if known.part(part).count else "unmet" for part in kind.parts}
    return {
        "reading": sight.verdict,
        "ms_per_bit": sight.ms_per_bit,
        "parts": parts | dict.fromkeys(known.fluent_parts(kind.parts, target_ms), "fluent"),
    }
