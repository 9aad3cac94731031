"""A name as people write it, turned into "Given Family"."""

import re
from typing import NamedTuple

from trainer.rosters import words
from trainer.rosters.cells import find_email, key, looks_like_id
from trainer.rosters.model import NameOrder

_LIST_MARK = re.compile(
    r"^(?:[•◦▪■●○‣⁃·☐☑✓✔➢►\uf0a7\uf0b7]\s*|[-*+—>o]\s+|-(?=[^\W\d])|\[[ x]?\]\s*|[a-z][.)]\s"
    r"|[#(]?\d{1,4}\s?[.):、-](?!\d)\s*|#?\d{1,2}\s)+"
)
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_EDGES = " ,;|"


class Person(NamedTuple):
    name: str
    id: str | None
    email: str | None
    staff: bool


def take_apart(text: str) -> Person:
    """Separates a name from what people type beside it.

    >>> take_apart("3. Mina Okafor (00417) <mina@example.org>")
    Person(name='Mina Okafor', id='00417', email='mina@example.org', staff=False)
    """
    if email := find_email(text):
        text = re.sub(rf"(?:[-:] )?[<(\[]?(?:mailto:)?{re.escape(email)}[>)\]]?", " ", text)
    text = _LIST_MARK.sub("", text.strip())
    pupil_id, staff = None, False
    for note in _BRACKETS.finditer(text):
        labels = re.split("[,/]", note[1])
        if looks_like_id(note[1]):
            pupil_id = note[1]
        elif any(words.among(label, words.STAFF) for label in labels):
            staff = True
        elif not all(key(label) in words.LABEL for label in labels):
            continue
        text = text.replace(note[0], "", 1)
    parts = text.split()
    for end in (0, -1):
        if pupil_id is None and len(parts) > 2 and looks_like_id(parts[end]):
            pupil_id = parts.pop(end)
            parts = " ".join(parts).strip(" -:").split()
    name = " ".join(parts).strip(_EDGES)
    if name.count('"') == 2 and name[0] == name[-1] == '"':
        name = name[1:-1].strip()
    return Person(name, pupil_id, email, staff)


def given_first(name: str, order: NameOrder | None) -> str:
    """The name in speaking order. With no `order`, a comma or capitals mark the family name.

    >>> [given_first(name, None) for name in ("King, Sam, Jr.", "LE GALL Anne", "AJ Lee")]
    ['Sam King Jr.', 'Anne LE GALL', 'AJ Lee']
    >>> given_first("van der Berg Anna", NameOrder.FAMILY_FIRST)
    'Anna van der Berg'
    """
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if key(part) in words.SUFFIX]
    parts = [part for at, part in enumerate(parts) if not at or part not in suffixes]
    if order is not NameOrder.GIVEN_FIRST and parts:
        if len(parts) == 1:
            parts = parts[0].split()
            cut = _family_words(parts, order)
        else:
            cut = 1
        parts = parts[cut:] + parts[:cut]
    return " ".join(parts + suffixes)


def _family_words(parts: list[str], order: NameOrder | None) -> int:
    """How many of the first words are the family name."""
    capitals = next((at for at, part in enumerate(parts) if not part.isupper()), 0)
    family = "".join(parts[:capitals])
    if order is None:
        # Initials are capitals too: "AJ Lee", "J.R. Lee".
        marked = len(family) > 2 and re.fullmatch(r"(?:[^\W\d]|['-])+", family)
        return capitals if marked and parts[capitals].istitle() else 0
    particles = next((at for at, part in enumerate(parts) if key(part) not in words.PARTICLE), 0)
    return capitals or min(particles + 1, len(parts) - 1)
