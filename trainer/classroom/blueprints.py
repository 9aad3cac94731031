"""The classroom's routes. Those under a class's address are guarded here, so none can forget."""

from typing import Any

from flask import Blueprint, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from trainer.accounts.visitor import current_player
from trainer.classroom.access import taught_class
from trainer.classroom.tables.classes import Classroom
from trainer.core.pages import feature

blueprint = feature("classroom")
#: For a class's own teachers: its pages, and the parts of them that keep themselves up to date.
class_pages = Blueprint("class_pages", __name__, url_prefix="/teach/classes/<id:class_id>")
class_parts = Blueprint("class_parts", __name__, url_prefix="/api/pages/classes/<id:class_id>")


def this_class() -> Classroom:
    classroom: Classroom = g.classroom
    return classroom


def locked_class(class_id: str | None = None) -> Classroom:
    """Inside `writing()`, for changing anything in it. Pages that are open on it then refresh."""
    classroom = taught_class(class_id or g.class_id, lock=True)
    classroom.revision += 1
    return classroom


def back_to(endpoint: str, **values: Any) -> ResponseReturnValue:
    return redirect(url_for(endpoint, **values), 303)


def _take_class_id(_: str | None, values: dict[str, Any] | None) -> None:
    g.class_id = (values or {}).pop("class_id")


def _give_class_id(_: str, values: dict[str, Any]) -> None:
    values.setdefault("class_id", g.get("class_id"))


def _guard() -> ResponseReturnValue | None:
    if request.method == "GET" and request.blueprint == class_pages.name and not current_player():
        return redirect(url_for("accounts.sign_in_form", next=request.path))
    g.classroom = taught_class(g.class_id)
    return None


for _guarded in (class_pages, class_parts):
    _guarded.url_value_preprocessor(_take_class_id)
    _guarded.url_defaults(_give_class_id)
    _guarded.before_request(_guard)
    _guarded.context_processor(lambda: {"classroom": g.get("classroom")})
