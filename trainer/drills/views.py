"""The pages of drills: the list, a drill under way, and its summary."""

from contextlib import suppress

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import RadioField, SelectChoice

from trainer.accounts.visitor import acting_player, current_player
from trainer.core.errors import Refusal
from trainer.core.forms import Form, TickField
from trainer.core.pages import feature
from trainer.core.site import writing
from trainer.drills import running, summary
from trainer.drills.catalogue import (
    checked_focus,
    checked_mode,
    grouped,
    name_of,
    number_in_address,
    ready_mixes,
    title_of,
    topics_in_address,
)
from trainer.drills.replies import drill_json
from trainer.drills.today import today
from trainer.learning.preferences import prefer
from trainer.practice.dealing import LAST_PAPER
from trainer.practice.figures import prose
from trainer.practice.kind import Kind, Topic
from trainer.practice.modes import CHECK, MODES, PRACTICE, Mode
from trainer.practice.paths import PATHS

blueprint = feature("drills")
blueprint.add_app_template_filter(prose)
blueprint.add_app_template_global(title_of, "drill_title")
blueprint.add_app_template_global(lambda: PATHS, "learning_paths")


class PathForm(Form):
    path = RadioField(choices=[SelectChoice(name, name) for name in PATHS])
    home = TickField()


@blueprint.app_template_global()
def modes_of(kind: Kind) -> list[Mode]:
    return [mode for mode in MODES.values() if mode.offers([Topic(kind, kind.widths[0])])]


@blueprint.get("/drills")
def index() -> str:
    return render_template(
        "drills/index.html",
        groups=grouped(),
        today=today(),
        mixes=[(title, name, name.count(",") + 1) for name, title in ready_mixes().items()],
        mix_modes=(PRACTICE, CHECK),
    )


@blueprint.post("/drills/path")
def choose_path() -> ResponseReturnValue:
    form = PathForm.posted().checked()
    with writing():
        prefer(acting_player(), path=form.path.data)
    flash(f"Today’s practice now follows your path: {PATHS[form.path.data].title}.")
    return redirect("/" if form.home.data else url_for(".index"), 303)


@blueprint.get("/drills/new")
def new() -> str:
    """The page starts the drill itself: following a link stores nothing."""
    topics = topics_in_address(default="value")
    mode = checked_mode(request.args.get("mode", PRACTICE.name), topics)
    # Commas also occur inside the names of parts.
    named = [
        name
        for value in request.args.getlist("focus")
        for name in ([value] if value in topics[0].kind.parts else value.split(","))
    ]
    (kind, bits), focus = name_of(topics), checked_focus(topics, named)
    paper = number_in_address("number", LAST_PAPER, "A paper’s number") if mode.fixed else None
    wanted = {"kind": kind, "bits": bits or None, "mode": mode.name, "focus": focus}
    earlier = summary.scores(current_player(), mode.name, kind, bits, paper or 0)
    return render_template(
        "drills/run.html",
        title=mode.heading(title_of(kind, bits), {}) + (f", paper {paper}" if paper else ""),
        mode=mode,
        start={"wanted": wanted | {"number": paper}},
        intro=mode.intro(mode.length(topics), earlier),
    )


@blueprint.get("/drills/<id:drill_id>")
def show(drill_id: str) -> str:
    stored = running.own_drill(drill_id, current_player())
    # Back from a lesson, there may still be the last miss to put right.
    if not stored.finished or "miss" in request.args:
        # Its plug-in may have gone, or have a fault.
        with suppress(Refusal):
            drill = running.resume(drill_id, current_player())
            mode, start = drill.state.mode, {"drill": drill_json(drill)}
            title = mode.heading(title_of(stored.kind, stored.bits), stored.memo)
            return render_template("drills/run.html", title=title, mode=mode, start=start)
    return render_template("drills/summary.html", today=today(), **summary.of(stored))
