"""Files that are no class list, told by their contents because names and endings mislead."""

import re

from trainer.rosters.model import RosterError

_PASTE = "Copy the names from it and paste them, or use a CSV, XLSX or ODS file."
_SAVE = "Open it in a spreadsheet program and save it as XLSX or CSV."
_TYPE = "Paste or type the names, or use a CSV, XLSX or ODS file."
_UNPACK = "Unpack it and choose the list inside (users.csv, if it is from OneRoster)."
LOCKED = ("a file locked with a password", "Save a copy without the password.")
NOT_TEXT = ("not a text file or a spreadsheet", _TYPE)

_SIGNATURES = (
    (rb"\s*%PDF-", "a PDF", _PASTE),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0", "a picture", _TYPE),
    (rb"RIFF....WEBP|....ftyp(?:hei|mif|avi)", "a picture", _TYPE),
    (rb"RIFF....(?:WAVE|AVI )|....ftyp|ID3[\2-\4]|OggS\0", "a sound or video file", _TYPE),
    (rb"\{\\rtf", "a word-processor document (RTF)", _PASTE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY", "a compressed archive", _UNPACK),
    (rb"SQLite format 3\0", "a database", _TYPE),
)
_MEMBERS = (
    ("word/", "a Word document", _PASTE),
    ("ppt/", "a PowerPoint presentation", _PASTE),
    ("Index/", "an Apple Numbers or Pages file", "Export it as Excel or CSV."),
    ("xl/workbook.bin", "a binary Excel workbook (XLSB)", _SAVE),
    ("content.xml", "an OpenDocument file, but not a spreadsheet", _PASTE),
)


def wrong(what: str, advice: str) -> RosterError:
    return RosterError(f"This is {what}. {advice}")


def check_bytes(data: bytes) -> None:
    for signature, what, advice in _SIGNATURES:
        if re.match(signature, data[:64], re.DOTALL):
            raise wrong(what, advice)
    # Old Office files and locked new ones share one container.
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise wrong(*LOCKED)
        if "WordDocument".encode("utf-16-le") in data:
            raise wrong("a Word document", _PASTE)
        raise wrong("an old Excel (XLS) or other old Office file", _SAVE)


def check_text(text: str) -> None:
    start = text[:4096].strip()
    if re.match(
        r"<(?:\?xml|!doctype|!--|html|head|body|meta|table|svg)|MIME-Version:", start, re.I
    ):
        raise wrong("a web page or an XML file", f"{_SAVE} Or copy the names and paste them.")
    if re.match(r'\{\s*"|\[\s*[{\["]', start):
        raise wrong("a JSON file", _TYPE)
    # Zeros are not counted: fixed-width exports pad with them.
    if len(re.findall(r"[\x01-\x08\x0e-\x19\x1c-\x1e]", start)) > max(2, len(start) / 50):
        raise wrong(*NOT_TEXT)


def wrong_archive(members: list[str]) -> RosterError:
    for prefix, what, advice in _MEMBERS:
        if any(member.startswith(prefix) for member in members):
            return wrong(what, advice)
    return wrong("a zip archive", _UNPACK)
