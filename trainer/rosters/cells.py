"""One cell's text: tidying it, and telling a name from an id or an email address."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from trainer.rosters.model import MAX_EMAIL, MAX_ID, MAX_NAME, Row

# Far longer than anything kept, and short enough to bound the time spent on a cell.
_LONGEST = 400
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# The zero-width joiners stay: Persian and Indian names are spelt with them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff]"
)
_PLAIN = {ord("’"): "'", ord("‘"): "'", ord("‐"): "-", ord("‑"): "-", ord("–"): "-"}
_PLAIN |= {full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)}
_GARBLED = re.compile("[ÃÄÅÎÐÑ][\x80-\xbf‘-›Œ-Ÿˆ˜€™]|Â\xa0|â€|á[º»]|ï»¿")
_EMAIL = re.compile(r"(?<![\w.+'%-])[\w.+'%-]+@[\w-]+(?:\.[\w-]+)+")
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")
_PLACEHOLDER = re.compile(r"\W*|#?n/a|#\w+[!?]|#div/0!|NULL|\\N", re.IGNORECASE)
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+|\dE\+\d+", re.IGNORECASE)


def tidy(text: str) -> str:
    """The text without the traces that programs leave in it.

    >>> tidy(" JosÃ©  O'Neill ")
    "José O'Neill"
    """
    text = text.strip(" ")[:_LONGEST]
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", " ".join(map(_ungarble, text.split(" ")))))
        text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    return " ".join(text.split())


def _ungarble(word: str) -> str:
    """Undoes the damage of opening UTF-8 as Windows-1252 and saving it again."""
    if _GARBLED.search(word):
        with suppress(UnicodeError):
            return b"".join(
                char.encode("latin-1" if char <= "\xff" else "cp1252") for char in word
            ).decode()
    return word


def tidy_row(number: int, texts: Iterable[str]) -> Row:
    cells = [tidy(text) for text in texts]
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, tuple(cells))


def key(text: str) -> str:
    """Letters and digits alone, without case or accents, for looking a word up.

    >>> key("Prénom :") == key("PRENOM")
    True
    """
    bare = unicodedata.normalize("NFKD", text).casefold().replace("ı", "i")
    return "".join(filter(str.isalnum, bare))


def find_email(text: str) -> str | None:
    found = _EMAIL.search(text) if "@" in text else None
    return found[0].strip("'") if found and len(found[0]) <= MAX_EMAIL else None


def read_id(text: str) -> str | None:
    """An id without what spreadsheets wrap round it.

    >>> [read_id(text) for text in ('="007"', "'007", "123.0", "-")]
    ['007', '007', '123', None]
    """
    text = re.sub(r"""^="(.*)"$|^'""", r"\1", text)
    text = re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", text)
    return None if _PLACEHOLDER.fullmatch(text) else text


def id_fault(pupil_id: str) -> str | None:
    """Why an id is not worth keeping, if it is not."""
    if _ROUNDED.fullmatch(pupil_id):
        return "a spreadsheet has rounded it (like 1.23E+11)"
    if len(pupil_id) > MAX_ID:
        return f"it is longer than {MAX_ID} characters"
    return None


def is_blank(text: str) -> bool:
    # Null is also a surname, which a database would not write with one capital.
    return text != "Null" and _PLACEHOLDER.fullmatch(text) is not None


def looks_like_id(text: str) -> bool:
    text = read_id(text) or ""
    return bool(re.fullmatch(r"(?=(?:.*\d){3})[\w/-]{3,32}", text)) and not _DATE.fullmatch(text)


def looks_like_name(text: str) -> bool:
    return (
        len(text) <= MAX_NAME
        and any(map(str.isalpha, text))
        and not re.search(r"[\d@:=]", text)
        and not is_blank(text)
    )
