"""The sections that this site has loaded, in reading order."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from flask import current_app
from markupsafe import Markup

from trainer.core.errors import Refusal
from trainer.tutorial.blocks import Exercise

#: Where a section comes if it does not say: after the built-in ones.
LAST = 1000
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


@dataclass(frozen=True)
class LessonLink:
    slug: str
    anchor: str
    line: int


@dataclass(frozen=True)
class Section:
    slug: str
    title: str
    file: Path
    html: Markup
    summary: str = ""
    order: float = LAST
    #: The heading of those that are looked up when needed. The rest are read through, in order.
    shelf: str = ""
    #: An estimate, for reading it and doing its exercises.
    minutes: float = 0
    exercises: Mapping[str, Exercise] = field(default_factory=dict)
    #: The files that its page may fetch, by their names in the lesson.
    files: Mapping[str, Path] = field(default_factory=dict)
    links: Sequence[LessonLink] = ()
    #: What a link may point at: its headings and exercises.
    anchors: Collection[str] = ()
    #: What ticks and class work call it. It is the slug, unless another lesson had that first.
    stored_as: str = ""
    #: By each exercise's name, what its ticks are stored under. `keys.py` fills this in.
    keys: Mapping[str, str] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return f"/tutorial/{quote(self.slug)}"


def slug_of(name: str) -> str:
    """`Two's Complement` is `twos-complement`."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", name).lower())
    kept = (c if c == "_" or unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return "-".join("".join(kept).split())


def loaded_sections() -> list[Section]:
    return list(_by_slug().values())


def on_shelf(shelf: str) -> list[Section]:
    return [section for section in loaded_sections() if section.shelf == shelf]


def find_section(slug: str) -> Section | None:
    """None for a section whose plug-in has been removed."""
    return _by_slug().get(slug_of(slug))


def by_stored_name() -> dict[str, Section]:
    return {section.stored_as: section for section in loaded_sections()}


def section_named(slug: str) -> Section:
    if section := find_section(slug):
        return section
    message = f"There is no lesson called “{slug[:40]}” here. Its plug-in may have been removed."
    raise Refusal(404, "unknown_section", message)


def _by_slug() -> dict[str, Section]:
    sections: dict[str, Section] = current_app.extensions["sections"]
    return sections
