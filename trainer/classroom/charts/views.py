"""The page of class charts, and its pictures."""

from flask import Response, render_template, request

from trainer.charts import send_chart
from trainer.classroom.blueprints import class_pages, this_class
from trainer.classroom.charts.checks import checks_chart
from trainer.classroom.charts.curves import accuracy_chart, time_chart
from trainer.classroom.charts.mastery import mastery_grid
from trainer.classroom.charts.records import Records, drilled
from trainer.classroom.pupils import places
from trainer.core.errors import not_found
from trainer.drills.catalogue import kinds
from trainer.practice.model import kind_key


@class_pages.get("/charts")
def charts() -> str:
    offered, records = _chosen()
    if records is None:
        return render_template("classroom/charts.html")
    stretches, kind = records.stretches(), kinds().get(records.kind)
    return render_template(
        "classroom/charts.html",
        offered=offered,
        chosen=kind_key(records.kind, records.bits),
        charts=[checks_chart(records), accuracy_chart(stretches), time_chart(stretches)],
        grid=kind and mastery_grid(records, kind),
    )


@class_pages.get("/charts/<any(checks, accuracy, time):name>.<any(svg, png):suffix>")
def chart(name: str, suffix: str) -> Response:
    if (records := _chosen()[1]) is None:
        raise not_found("chart")
    if name == "checks":
        return send_chart(checks_chart(records), suffix)
    curve = accuracy_chart if name == "accuracy" else time_chart
    return send_chart(curve(records.stretches()), suffix)


def _chosen() -> tuple[dict[str, tuple[str, int]], Records | None]:
    members = places.members(this_class())
    offered = {kind_key(kind, bits): (kind, bits) for kind, bits in drilled(members)}
    chosen = offered.get(request.args.get("kind", "")) or next(iter(offered.values()), None)
    return offered, chosen and Records(members, *chosen)
