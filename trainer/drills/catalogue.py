"""The kinds that this server offers."""

from collections.abc import Mapping

from flask import current_app

from trainer.core.errors import Refusal
from trainer.drills.kind import Kind


def kinds() -> Mapping[str, Kind]:
    """By name. Stored answers may name a kind that is no longer here."""
    found: Mapping[str, Kind] = current_app.extensions["kinds"]
    return found


def kind_named(name: str) -> Kind:
    if name not in kinds():
        message = f"There is no drill called “{name[:40]}” here. Its plug-in may have been removed."
        raise Refusal(404, "unknown_kind", message)
    return kinds()[name]


def title_of(name: str, bits: int) -> str:
    kind = kinds().get(name)
    if kind is None:
        return name
    return kind.title if len(kind.widths) == 1 else f"{kind.title}, {bits} bits"
