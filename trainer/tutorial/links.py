"""Where a lesson's links and pictures lead, and the anchors of its headings."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import quote, unquote, urljoin

from trainer.tutorial.files import has_lesson_suffix, slug_of_file
from trainer.tutorial.sections import PICTURES, LessonLink, slug_of

#: The ids of the page round a lesson, which a heading must not take.
_PAGE_IDS = re.compile(
    "main|deck|start|next|ticks|phone(-(title|ready|qr|url|says|unreachable|sign-in))?|chart-record"
)
_ELSEWHERE = re.compile("[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)


class Links:
    """Gathers those of one lesson. A dead one raises ValueError, with what is wrong."""

    def __init__(self, lesson: Path) -> None:
        self._folder, self._slug = lesson.parent.resolve(), slug_of_file(lesson)
        self.files: dict[str, Path] = {}
        #: These can be checked only once every lesson has been read.
        self.to_lessons: list[LessonLink] = []
        self.anchors: set[str] = set()

    def heading(self, words: str) -> str:
        """Its id: the anchor that GitHub would give it, unless the page has that already."""
        kept = (c for c in words.lower() if c in " -_" or unicodedata.category(c)[0] in "LMN")
        anchor = stem = "".join(kept).replace(" ", "-")
        repeats = 0
        while anchor in self.anchors:
            repeats += 1
            anchor = f"{stem}-{repeats}"
        self.anchors.add(anchor)
        return _id_of(anchor)

    def picture(self, address: str) -> str:
        file = self._file(address) or self._file(_split(address)[0])
        if not (file and file.suffix.lower() in PICTURES):
            name, types = unquote(address)[:80], ", ".join(PICTURES)
            raise ValueError(f"“{name}” is not a picture in this lesson’s folder ({types}).")
        return self._offer(file)

    def link(self, address: str, line: int) -> str:
        if _ELSEWHERE.match(address):
            return address
        path, fragment = _split(address)
        name = Path(unquote(path).replace("\\", "/"))
        if not path:
            return self._to_lesson(self._slug, fragment, line)
        if has_lesson_suffix(name):
            return self._to_lesson(slug_of_file(name), fragment, line)
        if file := self._file(path):
            return self._offer(file) + (fragment and f"#{fragment}")
        if name.suffix and not path.startswith("/"):
            advice = "Put it there or, for a web page, start with https://."
            raise ValueError(f"There is no “{str(name)[:80]}” in this lesson’s folder. {advice}")
        if lesson := re.fullmatch("/tutorial/([^/]+)/?", urljoin("/tutorial/", path)):
            return self._to_lesson(slug_of(unquote(lesson[1])), fragment, line)
        return address

    def _to_lesson(self, slug: str, fragment: str, line: int) -> str:
        anchor = unquote(fragment).lower().replace(" ", "-")
        self.to_lessons.append(LessonLink(slug, anchor, line))
        page = "" if anchor and slug == self._slug else f"/tutorial/{quote(slug)}"
        return page + (anchor and f"#{quote(_id_of(anchor))}")

    def _file(self, address: str) -> Path | None:
        """Capitals and the form of an accent do not matter, as they did not on Windows or a Mac."""
        file = self._folder
        try:
            for step in unquote(address).replace("\\", "/").split("/"):
                if (file / step).exists():
                    file /= step
                else:
                    file = next(f for f in file.iterdir() if _folded(f.name) == _folded(step))
            file = file.resolve()
            return file if file.is_relative_to(self._folder) and file.is_file() else None
        except (OSError, ValueError, StopIteration):
            return None

    def _offer(self, file: Path) -> str:
        name = file.relative_to(self._folder).as_posix()
        self.files[name] = file
        return quote(f"/tutorial/{self._slug}/{name}")


def _split(address: str) -> tuple[str, str]:
    """The path and the fragment."""
    rest, _, fragment = address.partition("#")
    return rest.partition("?")[0], fragment


def _id_of(anchor: str) -> str:
    return f"section-{anchor}" if not anchor or _PAGE_IDS.fullmatch(anchor) else anchor


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
