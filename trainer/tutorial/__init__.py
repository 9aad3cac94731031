"""The annotated tutorial.

For the classroom, inside a request:

- `loaded_sections()` lists the sections in reading order. Each has `slug`, `title` and `url`.
- `find_section(slug)` gives one, or None once its plug-in has been removed.
- `tables.Completion` has a row (`player_id`, `slug`, `at`) for the first time that a player
  finished a section.
"""

from flask import Flask

from trainer.tutorial import tables
from trainer.tutorial.sections import Section, find_section, loaded_sections

__all__ = ["Section", "find_section", "install", "loaded_sections", "tables"]

_TITLES = {
    "bits": "Bits, place value and why hex exists",
    "glyph": "Reading a glyph",
    "rules": "The rules",
    "table": "At the table",
    "examples": "Three examples",
    "names": "The names of the cards",
    "history": "Where the game comes from",
    "record": "The author's hundred games",
    "strategy": "Strategy",
    "wild": "Hex in the wild",
}


def install(app: Flask) -> None:
    app.extensions["sections"] = {slug: Section(slug, title) for slug, title in _TITLES.items()}
