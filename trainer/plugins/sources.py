"""Where plug-ins come from: Hexspoke itself, installed packages, and the data folder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from trainer.plugins import built_in
from trainer.plugins.hooks import PROJECT, hookimpl
from trainer.tutorial.files import is_lesson, is_misnamed


@dataclass(frozen=True)
class Source:
    name: str
    #: Where it is, in words.
    origin: str
    #: Gives the module or object that has the hooks. It may raise anything.
    open: Callable[[], object]
    #: The folder or file of a plug-in that has no Python.
    place: Path | None = None


class _Markdown:
    def __init__(self, place: Path) -> None:
        self._place = place

    @hookimpl
    def lessons(self) -> list[Path]:
        return [] if is_misnamed(self._place) else [self._place]


BUILT_IN = Source("hexspoke", "built in", lambda: built_in)


def markdown_source(place: Path) -> Source:
    return Source(place.name, str(place), lambda: _Markdown(place), place)


def find_sources(folder: Path) -> Iterator[Source]:
    """In the order that settles a clash: the first to use a name keeps it."""
    for point in sorted(entry_points(group=PROJECT), key=lambda point: point.name):
        package = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
        yield Source(point.name, f"package {package}", point.load)
    try:
        places = sorted(folder.iterdir())
    except FileNotFoundError:
        return
    except OSError:
        # Loading it meets the same error, and reports it.
        yield markdown_source(folder)
        return
    for place in places:
        # A lesson saved one level too high works as well.
        wanted = place.is_dir() or is_lesson(place) or is_misnamed(place)
        if wanted and not place.name.startswith((".", "_")):
            yield markdown_source(place)
