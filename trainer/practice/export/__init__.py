"""Questions as files for other tools."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from trainer.practice.export import anki, moodle
from trainer.practice.export.questions import Exported


class Format(NamedTuple):
    title: str
    suffix: str
    media_type: str
    write: Callable[[Sequence[Exported]], bytes]


FORMATS = {
    "moodle": Format("Moodle", ".xml", "application/xml", moodle.write_bank),
    "anki": Format("Anki", ".apkg", "application/octet-stream", anki.write_deck),
}
