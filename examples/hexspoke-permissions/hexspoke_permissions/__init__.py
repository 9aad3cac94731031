"""Octal file permissions: a lesson, a figure and a drill for Hexspoke."""

from collections.abc import Callable
from pathlib import Path

from trainer.plugins import Block, Figure, Kind, hookimpl

from .drill import Permissions
from .figure import mode


@hookimpl
def lessons() -> list[Path]:
    return [Path(__file__).with_name("lessons")]


@hookimpl
def drill_kinds() -> list[Kind]:
    return [Permissions()]


@hookimpl
def figure_types() -> dict[str, Callable[[Block], Figure]]:
    return {"mode": mode}
