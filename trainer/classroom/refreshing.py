"""Parts of pages that keep themselves up to date, at almost no cost while nothing happens."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from flask import render_template, request
from sqlalchemy import Select, func, select

from trainer.classroom.tables.classes import Classroom, Enrolment, JoinRequest
from trainer.core import clock
from trainer.core.security import digest
from trainer.core.site import db
from trainer.learning.tables import Reading
from trainer.play.tables import Game
from trainer.tutorial.tables import Completion, SolvedExercise


def refreshed(name: str, signs: object, context: Callable[[], dict[str, Any]]) -> dict[str, str]:
    """The reply to `refresh.js`: a template of `parts/`, unless `signs` are as they were.

    They need not cover the passing of time, since the browser asks for it whole every minute.
    """
    stamp = digest(repr(signs))[:16]
    if request.args.get("stamp") == stamp:
        return {"stamp": stamp}
    return {"stamp": stamp, "html": render_template(f"classroom/parts/{name}.html", **context())}


def signs_of_arrivals(classroom: Classroom) -> object:
    """They change when a teacher acts, or anyone joins, asks to be let in or opens a page."""
    enrolments = select(func.count(), func.count(Enrolment.seen_at), func.max(Enrolment.seen_at))
    join_requests = select(func.count(), func.max(JoinRequest.at))
    own = (
        enrolments.where(Enrolment.is_in(classroom.id)),
        join_requests.where(JoinRequest.class_id == classroom.id),
    )
    return classroom.revision, _run(*own)


def signs_of_work(classroom: Classroom) -> object:
    """They change when a pupil answers, moves or reads."""
    players = select(Enrolment.player_id).where(Enrolment.is_in(classroom.id))
    lately = Reading.day >= clock.now().date() - timedelta(days=1)
    games = select(func.sum(Game.turn), func.max(Game.ended_at))
    return _run(
        select(func.count()).where(Reading.player_id.in_(players), lately),
        games.where(Game.player_id.in_(players)),
        *(
            select(func.count()).where(t.player_id.in_(players))
            for t in (Completion, SolvedExercise)
        ),
    )


def _run(*queries: Select[*tuple[Any, ...]]) -> list[object]:
    return [db().execute(query).one() for query in queries]
