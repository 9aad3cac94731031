"""The sections that this site has loaded, in reading order."""

from dataclasses import dataclass

from flask import current_app


@dataclass(frozen=True)
class Section:
    slug: str
    title: str

    @property
    def url(self) -> str:
        return f"/tutorial/{self.slug}"


def loaded_sections() -> list[Section]:
    return list(_by_slug().values())


def find_section(slug: str) -> Section | None:
    """None for a section whose plug-in has been removed."""
    return _by_slug().get(slug)


def _by_slug() -> dict[str, Section]:
    sections: dict[str, Section] = current_app.extensions["sections"]
    return sections
