"""Bytes to text."""

import codecs

import chardet

from trainer.rosters import formats
from trainer.rosters.model import MAX_BYTES, RosterError

# The choices on offer, with labels.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "utf-16-be": "Unicode (UTF-16, big-endian)",
    "utf-32-le": "Unicode (UTF-32)",
    "utf-32-be": "Unicode (UTF-32, big-endian)",
    "cp1252": "Western European (Windows)",
    "cp1250": "Central European (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1257": "Baltic (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "iso8859-2": "Central European (ISO)",
    "cp1251": "Cyrillic (Windows)",
    "koi8-r": "Cyrillic (KOI8)",
    "cp866": "Cyrillic (DOS)",
    "cp1253": "Greek (Windows)",
    "cp1255": "Hebrew (Windows)",
    "cp1256": "Arabic (Windows)",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
}
# chardet has its own names for plain letters, for text with a byte-order mark, and for cp950.
_RENAMED = {"ascii": "utf-8", "utf-8-sig": "utf-8", "big5hkscs": "cp950"}
# DOS's encodings are rare, and a Windows list with few accents can be taken for either.
_CANDIDATES = {*ENCODINGS, *_RENAMED, "utf-16", "utf-32"} - {"cp850", "cp866"}


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding it was read in: the one given, or else the likeliest."""
    if not encoding:
        found = chardet.detect(
            data, max_bytes=MAX_BYTES, include_encodings=_CANDIDATES, compat_names=False
        )["encoding"]
        if not found:
            raise formats.wrong(*formats.NOT_TEXT)
        encoding = _RENAMED.get(found, found)
    try:
        encoding = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        known = ", ".join(ENCODINGS)
        raise RosterError(f"That encoding is not known. Choose one of: {known}.") from None
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except (UnicodeError, LookupError):
        label = ENCODINGS.get(encoding, encoding)
        raise RosterError(
            f"This file cannot be read as {label}. Choose another encoding, or save it again."
        ) from None
