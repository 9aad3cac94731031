"""One cell's text: tidying it, and finding the name, the id and the email address in it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from trainer.rosters import words
from trainer.rosters.model import MAX_EMAIL, MAX_ID, MAX_NAME, NameOrder, Row
from trainer.rosters.words import key

# Far longer than anything kept, and short enough to bound the time spent on a cell.
_LONGEST = 400
# Colour codes and control characters. Persian and Indian names need the zero-width joiners.
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff]"
)
_PLAIN = {ord("’"): "'", ord("‘"): "'", ord("‐"): "-", ord("‑"): "-", ord("–"): "-"}
_PLAIN |= {full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)}
_EMAIL = re.compile(r"(?<![\w.+'%-])[\w.+'%-]+@[\w-]+(?:\.[\w-]+)+")
_DAY = r"(?:[0-2]?\d|3[01])"
_DATE = re.compile(rf"(?:\d\d|\d{{4}})[-/]{_DAY}[-/]{_DAY}|{_DAY}[-/]{_DAY}[-/](?:\d\d|\d{{4}})")
# Null and Nan are also names, which a program would not write with one capital.
_PLACEHOLDER = re.compile(
    r"[\W_]*|NULL|null|NaN|\\N|(?i:#\w+[!?]|#div/0!|\W?(?:n[/.]a|none|unknown|[fl]nu|n[fl]n)\W?)"
)
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+|\dE\+\d+", re.IGNORECASE)
_LIST_MARK = re.compile(
    r"^(?:[•◦▪■●○‣⁃·☐☑✓✔➢►\uf0a7\uf0b7]\s*|[-*+—>o]\s+|-(?=[^\W\d])|\[[ x]?\]\s*|[a-z][.)]\s"
    r"|[#(]?\d{1,4}\s?[.):、-](?!\d)\s*|#?\d{1,2}\s)+"
)
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_EDGES = " ,;|"


def tidy(text: str) -> str:
    """The text without the traces that programs leave in it."""
    text = text.strip(" ")[:_LONGEST]
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_PLAIN)
    return " ".join(text.split())


def tidy_row(number: int, texts: Iterable[str]) -> Row:
    cells = [tidy(text) for text in texts]
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, tuple(cells))


def find_email(text: str) -> str | None:
    found = _EMAIL.search(text) if "@" in text else None
    return found[0].strip("'") if found and len(found[0]) <= MAX_EMAIL else None


def read_id(text: str) -> str | None:
    """An id without what spreadsheets wrap round it.

    >>> [read_id(text) for text in ('="007"', "'007", "#007", "123.0", "-")]
    ['007', '007', '007', '123', None]
    """
    text = "" if is_blank(text) else re.sub(r"""^="(.*)"$|^['#]""", r"\1", text)
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", text) or None


def id_fault(pupil_id: str) -> str | None:
    """Why an id is not worth keeping, if it is not."""
    if _ROUNDED.fullmatch(pupil_id):
        return "a spreadsheet has rounded it (like 1.23E+11)"
    if len(pupil_id) > MAX_ID:
        return f"it is longer than {MAX_ID} characters"
    return None


def is_blank(text: str) -> bool:
    return _PLACEHOLDER.fullmatch(text) is not None


def mostly(values: Sequence[Any], test: Callable[[Any], object] = bool) -> bool:
    return 2 * sum(bool(test(value)) for value in values) > len(values)


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def looks_like_id(text: str) -> bool:
    text = read_id(text) or ""
    return bool(re.fullmatch(r"(?=(?:.*\d){3})[\w/-]{3,32}", text)) and not _DATE.fullmatch(text)


def looks_like_name(text: str) -> bool:
    return (
        len(text) <= MAX_NAME
        and has_letter(text)
        and not re.search(r"[\d@:=]", text)
        and not is_blank(text)
    )


def are_names(texts: Sequence[str]) -> bool:
    """Whether a column holds mostly names, and not marks like "B" or roles like "Student"."""

    roles = [text for text in texts if words.is_role(text)]
    # One Child or Lehrer is a surname; several are a column of roles.
    if len(roles) == 1 and (texts[1:] or key(roles[0]) in words.ALSO_NAMES):
        roles = []
    names = [text for text in texts if looks_like_name(text) and text not in roles]
    return 2 * sum(len(name) > 1 or not name.isascii() for name in names) > len(texts)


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
