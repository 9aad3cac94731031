"""What comes with Hexspoke: a plug-in like any other, but loaded first."""

from collections.abc import Mapping
from pathlib import Path

from trainer import tutorial
from trainer.plugins import Kind, hookimpl
from trainer.practice import kinds
from trainer.tutorial import figures
from trainer.tutorial.blocks import FigureType


@hookimpl
def lessons() -> list[Path]:
    return [Path(tutorial.__file__).with_name("lessons")]


@hookimpl
def figure_types() -> Mapping[str, FigureType]:
    return figures.BUILT_IN


@hookimpl
def drill_kinds() -> list[Kind]:
    return kinds.BUILT_IN
