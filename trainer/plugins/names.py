"""Who keeps a name that two plug-ins use.

The first to claim it does, and Hexspoke claims first. But a name that is new since the first
release may have been a user's before it was ours, with history stored under it. So there the user
keeps it, and ours steps aside to `hexspoke-NAME`.
"""

import copy
import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from markupsafe import Markup

from trainer.practice.kind import Kind
from trainer.tutorial.sections import Section

LESSON, BLOCK, DRILL = "lesson", "type of block", "drill"
#: By each of those, the names that a plug-in offers, whether or not they turn out to work.
Offered = Mapping[str, Collection[str]]
_FIRST_RELEASE = {
    LESSON: "bits glyph rules table examples names history record strategy sums wild",
    BLOCK: "glyph glyphs playground bits colour dump table aside record question choice switches "
    "build puzzle",
    DRILL: "value card byte build bin-hex hex-bin dec-hex hex-dec bin-dec dec-bin add shift twos "
    "mask dump",
}


class Names:
    def __init__(self, ours: Offered, theirs: list[Offered]) -> None:
        self._owners: dict[tuple[str, str], str] = {}
        self._aside = {
            (what, name): f"hexspoke-{name}"
            for offered in theirs
            for what, names in offered.items()
            for name in names
            if name in ours[what] and name not in _FIRST_RELEASE[what].split()
        }

    def claim(self, claimant: str, what: str, name: str) -> str | None:
        """Why it cannot have the name, if it cannot."""
        if owner := self._owners.get((what, name)):
            clash = f"“{owner}” already has a {what} called “{name}”"
            return f"{clash}, so this one is left out. Rename it."
        self._owners[what, name] = claimant
        return None

    def notice(self, what: str, name: str) -> str | None:
        """For the user whose name it is."""
        if aside := self._aside.get((what, name)):
            clash = f"Hexspoke has a {what} called “{name}” too"
            return f"{clash}. Yours keeps the name, and Hexspoke’s is “{aside}” here."
        return None

    def ours(self, what: str, name: str) -> str:
        return self._aside.get((what, name), name)

    def our_section(self, section: Section) -> Section:
        """At its address here, and linking to our other lessons at theirs."""
        html = re.sub(
            r'(?<=href="/tutorial/)[a-z-]+', lambda slug: self.ours(LESSON, slug[0]), section.html
        )
        links = [replace(link, slug=self.ours(LESSON, link.slug)) for link in section.links]
        return replace(
            section, slug=self.ours(LESSON, section.slug), html=Markup(html), links=links
        )

    def our_kind(self, kind: Kind) -> Kind:
        name, lesson = self.ours(DRILL, kind.name), kind.lesson and self.ours(LESSON, kind.lesson)
        if (name, lesson) != (kind.name, kind.lesson):
            kind = copy.copy(kind)
            vars(kind).update(name=name, lesson=lesson)
        return kind
