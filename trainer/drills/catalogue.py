"""The kinds that this server offers."""

from collections.abc import Iterable, Mapping

from flask import Flask, current_app

from trainer.core.errors import Refusal
from trainer.drills.guard import Guarded
from trainer.practice.kind import Kind


def install(app: Flask, offered: Iterable[Kind]) -> None:
    """Of two kinds with one name, the first stays."""
    found: dict[str, Kind] = {}
    for kind in offered:
        try:
            if kind.name in found:
                raise ValueError(f"There is already a kind called {kind.name}.")
            found[kind.name] = Guarded(kind)
        except Exception as error:
            app.logger.warning("The drill kind %s is left out: %s", type(kind).__name__, error)
    app.extensions["kinds"] = found


def kinds() -> Mapping[str, Kind]:
    """By name. Stored answers may name a kind that is no longer here."""
    found: Mapping[str, Kind] = current_app.extensions["kinds"]
    return found


def grouped() -> dict[str, list[Kind]]:
    """Under their headings."""
    groups: dict[str, list[Kind]] = {}
    for kind in kinds().values():
        groups.setdefault(kind.group, []).append(kind)
    return groups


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
