"""The pages of drills: the list, a drill under way, and its summary."""

from contextlib import suppress

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import acting_player, current_player
from trainer.core.body import invalid, typed_number
from trainer.core.pages import feature
from trainer.core.site import writing
from trainer.drills import running, summary
from trainer.drills.catalogue import grouped, kind_named, kinds, title_of
from trainer.drills.guard import BrokenKind
from trainer.drills.options import checked_bits, checked_focus
from trainer.drills.replies import drill_json
from trainer.drills.today import today
from trainer.learning.preferences import prefer
from trainer.learning.tables import DRILL_SOURCES
from trainer.practice.figures import in_fours, prose
from trainer.practice.paths import PATHS

blueprint = feature("drills")
blueprint.add_app_template_filter(prose)
blueprint.add_app_template_filter(in_fours)
blueprint.add_app_template_global(title_of, "drill_title")
blueprint.add_app_template_global(lambda: PATHS, "learning_paths")


@blueprint.get("/drills")
def index() -> str:
    return render_template("drills/index.html", groups=grouped(), today=today())


@blueprint.post("/drills/path")
def choose_path() -> ResponseReturnValue:
    if (path := request.form.get("path")) not in PATHS:
        raise invalid("path", f"one of: {', '.join(PATHS)}")
    with writing():
        prefer(acting_player(), path=path)
    flash(f"Today’s practice now follows your path: {PATHS[path].title}.")
    return redirect("/" if "home" in request.form else url_for(".index"), 303)


@blueprint.get("/drills/new")
def new() -> str:
    """The page starts the drill itself: following a link stores nothing."""
    kind = kind_named(request.args.get("kind", "value"))
    typed_bits = request.args.get("bits")
    bits = checked_bits(kind, typed_number(typed_bits, 1, 64, "Bits") if typed_bits else None)
    if (mode := request.args.get("mode", "practice")) not in DRILL_SOURCES:
        raise invalid("mode", f"one of: {', '.join(DRILL_SOURCES)}")
    # Commas also occur inside the names of parts.
    named = [
        name
        for value in request.args.getlist("focus")
        for name in ([value] if value in kind.parts else value.split(","))
    ]
    wanted = {"kind": kind.name, "bits": bits, "mode": mode, "focus": checked_focus(kind, named)}
    return render_template(
        "drills/run.html",
        title=title_of(kind.name, bits),
        mode=mode,
        start={"wanted": wanted},
        length=running.usual_length(kind, bits, mode),
        best=summary.best_sprint(current_player(), kind.name, bits) if mode == "sprint" else None,
    )


@blueprint.get("/drills/<id:drill_id>")
def show(drill_id: str) -> str:
    drill = running.own_drill(drill_id, current_player())
    if not drill.finished and drill.kind in kinds():
        with suppress(BrokenKind):
            title, start = title_of(drill.kind, drill.bits), {"drill": drill_json(drill)}
            return render_template("drills/run.html", title=title, mode=drill.mode, start=start)
    return render_template("drills/summary.html", today=today(), **summary.of(drill))
