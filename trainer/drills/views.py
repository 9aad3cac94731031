"""The pages of drills: the list, a drill under way, and its summary."""

from collections import defaultdict
from statistics import median

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from trainer.accounts.visitor import acting_player, current_player
from trainer.core.body import invalid, typed_number
from trainer.core.pages import feature
from trainer.core.site import db, writing
from trainer.drills import running
from trainer.drills.api import checked_bits, checked_focus, state_of
from trainer.drills.catalogue import kind_named, kinds, title_of
from trainer.drills.figures import prose
from trainer.drills.kind import Kind
from trainer.drills.paths import PATHS, Step
from trainer.drills.shapes import explain
from trainer.drills.tables import Drill
from trainer.drills.today import today
from trainer.learning.preferences import prefer, preferences
from trainer.learning.readings import skills
from trainer.learning.tables import DRILL_SOURCES

blueprint = feature("drills")
blueprint.add_app_template_filter(prose)
blueprint.add_app_template_global(title_of, "drill_title")
blueprint.add_app_template_global(lambda: PATHS, "learning_paths")


@blueprint.get("/drills")
def index() -> str:
    groups: defaultdict[str, list[Kind]] = defaultdict(list)
    for kind in kinds().values():
        groups[kind.group].append(kind)
    return render_template("drills/index.html", groups=groups, today=today())


@blueprint.post("/drills/path")
def choose_path() -> ResponseReturnValue:
    if (path := request.form.get("path")) not in PATHS:
        raise invalid("path", f"one of: {', '.join(PATHS)}")
    with writing():
        prefer(acting_player(), path=path)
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
        best=_best_sprint(kind.name, bits) if mode == "sprint" else None,
    )


@blueprint.get("/drills/<id:drill_id>")
def show(drill_id: str) -> str:
    drill = running.own_drill(drill_id, current_player())
    if drill.finished:
        return _summary(drill)
    title, start = title_of(drill.kind, drill.bits), {"drill": state_of(drill)}
    return render_template("drills/run.html", title=title, mode=drill.mode, start=start)


def _summary(drill: Drill) -> str:
    answers, kind = running.answers_of(drill), kinds().get(drill.kind)
    times = [answer.ms for answer in answers if answer.correct and answer.ms is not None]
    misses = {answer.item: answer for answer in answers if not answer.correct}.values()
    skill = skills(db(), drill.player_id)[kind.skill if kind else ""]
    return render_template(
        "drills/summary.html",
        drill=drill,
        kind=kind,
        seconds=median(times) / 1000 if times else None,
        misses=[(miss, kind and explain(kind, miss)) for miss in misses],
        weak=sorted({part for miss in misses for part, read in miss.marks if part != read}),
        step=kind and Step(kind, drill.bits, skill, preferences().target_ms),
        best=_best_sprint(drill.kind, drill.bits, besides=drill.id)
        if drill.mode == "sprint"
        else None,
        first_check=_first_check(drill) if drill.mode == "check" else None,
        today=today(),
    )


def _best_sprint(kind: str, bits: int, besides: str = "") -> int | None:
    if (player := current_player()) is None:
        return None
    best = select(func.max(Drill.correct)).where(Drill.id != besides)
    return db().scalar(best.filter_by(player_id=player.id, mode="sprint", kind=kind, bits=bits))


def _first_check(drill: Drill) -> Drill | None:
    return db().scalar(
        select(Drill)
        .filter_by(player_id=drill.player_id, mode="check", kind=drill.kind, bits=drill.bits)
        .where(Drill.finished_at < drill.finished_at)
        .order_by(Drill.finished_at)
        .limit(1)
    )
