# mypy: disable-error-code="empty-body"
"""The hooks. A plug-in has any of them, each marked `@hookimpl`. They are called once, at start."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pluggy

from trainer.practice.kind import Kind
from trainer.tutorial.blocks import FigureType

#: Also the group of a package's entry point.
PROJECT = "hexspoke"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


@hookspec
def lessons() -> Iterable[Path]:
    """Markdown files, or folders of them. `SLUG.md` becomes the section `/tutorial/SLUG`."""


@hookspec
def figure_types() -> Mapping[str, FigureType]:
    """Functions from a `Block` to a `Figure`, by the name that follows `:::` in any lesson."""


@hookspec
def drill_kinds() -> Iterable[Kind]:
    """Kinds of drill, to list on the Drills page."""
