"""Bytes to text.

General detectors need paragraphs and go wrong on thirty names. So a list that is not Unicode is
decoded every way, and the text whose words look most like names wins.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise

from trainer.rosters.headings import meaning
from trainer.rosters.model import MAX_ROWS, RosterError

# The choices on offer, with labels. Between equally good ones the earlier wins.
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
# UTF-32's mark starts with UTF-16's, so it is tried first.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")

_ALPHABETS = (
    *("äöüßé", "àâçéèêëîïôùûüœÿ", "æøåäöé", "áéíóúýþæöð"),  # German, French, Nordic, Icelandic
    *("áéíóúñü", "áàâãçéêíóôõú", "àèéìíïòóùúç"),  # Spanish and Irish, Portuguese, Italian
    *("ąćęłńóśźż", "áäčďéěíľĺňóôřšťúůýž", "čćđšž"),  # Polish, Czech and Slovak, Croatian
    *("áéíóöőúüű", "ăâîşţ", "çğıöşüâ"),  # Hungarian, Romanian, Turkish
    *("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),  # Lithuanian, Latvian, Estonian and Finnish
)
_COMMON_LETTERS = "оеаинтсрвлкмдпуяійαάεέηήιίοόυύωνρτκπμλσςγδיוהלמארבנתשדכןםاليمنوربدعسحهةت"
_ODD_SPELLING = re.compile(
    r"[þð]|ý\w|iæ$|^[ğďňťľýьъыς]|[ςךםןףץة]\w|[aeiou][ìòù]\w|[^\Waeiouáéíóúrl]č[^\Waeiouáéíóúkn]"
)
_TYPICAL_SPELLING = re.compile(r"ð.*sson$|^Þ[óo]r|ður$|ić$|oğlu$")
# The two-byte codes of each East Asian encoding's everyday characters, and common surnames.
_EAST_ASIAN = {
    "gb18030": (0xB0A1, 0xD7F9, "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐"),
    "cp950": (0xA440, 0xC67E, "陳林黃張李王吳劉蔡楊許鄭謝郭洪曾邱廖賴周何梁"),
    "cp932": (0x829F, 0x9872, "佐鈴高田伊渡山中小加吉松井木林斎清森池橋石"),
    "cp949": (0xB0A1, 0xC8FE, "김이박최정강조윤장임한오서신권황안송전홍"),
}
_WORD = re.compile(r"[A-Za-z\x80-\x9f\xa1-\u1fff\u2020-\u2fff\u3001-\U0010ffff‚„]+")
# "Nº", "1º ESO" and "Mª José": these signs are at home only in the right encoding.
_ORDINAL = re.compile(r"(?:\d|\b(?:[DMNn]|N[uú]m)\.?)[ºª°](?![^\W\d])")
_IMPOSSIBLE = 6.0


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding it was read in: the one given, or else the likeliest."""
    try:
        encoding = codecs.lookup(encoding).name if encoding else _detect(data)
    except (LookupError, ValueError):
        known = ", ".join(ENCODINGS)
        raise RosterError(f"That encoding is not known. Choose one of: {known}.") from None
    parts, mixed = [], encoding not in _MARKED and _is_mixed(data)
    try:
        for part in data.splitlines(keepends=True) if mixed else [data]:
            parts.append(part.decode("utf-8" if mixed and _decodes(part, "utf-8") else encoding))
    except (UnicodeError, LookupError):
        label = ENCODINGS.get(encoding, encoding)
        raise RosterError(
            f"This file cannot be read as {label}. Choose another encoding, or save it again."
        ) from None
    return "".join(parts).removeprefix("\ufeff"), encoding


def _detect(data: bytes) -> str:
    for encoding in _MARKED:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    # Unmarked UTF-16: the other half of each space, comma and line end is a zero byte.
    start = data[:4096].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(1, len(start) / 16, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    if _decodes(data, "utf-8"):
        return "utf-8"
    if _is_mixed(data):
        data = b"\n".join(line for line in _accented(data) if not _decodes(line, "utf-8"))
    sample = b"\n".join(islice(_accented(data), 200))[:20_000]
    candidates = [name for name in ENCODINGS if name not in _MARKED and _decodes(data, name)]
    return min(candidates, key=lambda name: _oddness(sample.decode(name, "ignore"), name))


def _accented(data: bytes) -> Iterator[bytes]:
    return (line for line in data.splitlines() if not line.isascii())


def _is_mixed(data: bytes) -> bool:
    """Whether this is UTF-8 to which another program has added some lines."""
    valid = [_decodes(line, "utf-8") for line in islice(_accented(data), MAX_ROWS)]
    return len(valid) / 2 <= sum(valid) < len(valid)


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True


def _oddness(text: str, encoding: str) -> float:
    text = _ORDINAL.sub(" ", text)
    words = {word for word in _WORD.findall(text) if not word.isascii()}
    accents = [char for word in words for char in _accents(word) if _script(char) == "LATIN"]
    # A class has names from many languages, but most are from one.
    foreign = min(sum(char not in alphabet for char in accents) for alphabet in _ALPHABETS)
    # A wrong encoding can turn a letter into punctuation, which would otherwise cost nothing.
    broken = len(re.findall(r"[“”‘]\w+(?![\w ]*[“”’])\b|\w[‘“\xa0]|[–—]\w|\b’\w\w|\w\w’\B", text))
    return foreign / 4 + broken * 2 + sum(_word_oddness(word, encoding) for word in words)


def _word_oddness(word: str, encoding: str) -> float:
    if not word.isalpha():
        return _IMPOSSIBLE * sum(not char.isalpha() for char in word)
    scripts = {_script(char) for char in word}
    if len(scripts) > 1:
        return _IMPOSSIBLE
    if meaning(word):
        return -2
    if scripts == {"EAST ASIAN"} and encoding in _EAST_ASIAN:
        first, last, surnames = _EAST_ASIAN[encoding]
        codes = (int.from_bytes(char.encode(encoding, "replace")) for char in word)
        return sum(0.7 if first <= code <= last else 2 for code in codes) - (word[0] in surnames)
    typical = _TYPICAL_SPELLING.search(word)
    oddness = -1.0 if typical else len(_ODD_SPELLING.findall(word.lower()))
    oddness += 1.5 * (word[0].islower() and not word[0].isascii())
    if not word.isupper():
        oddness += 3 * sum(b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
    if scripts != {"LATIN"}:
        return oddness + sum(0.2 if char in _COMMON_LETTERS else 0.7 for char in word.lower())
    accents = _accents(word)
    if not any(set(accents) <= set(alphabet) for alphabet in _ALPHABETS):
        oddness += 2
    return oddness + (len(word) if len(accents) > 0.7 * len(word) else 0)


def _accents(word: str) -> list[str]:
    return [char for char in word.replace("İ", "ı").lower() if not char.isascii()]


def _script(char: str) -> str:
    script = re.split("[ -]", unicodedata.name(char, ""))[0]
    return "EAST ASIAN" if script in ("CJK", "HIRAGANA", "KATAKANA", "HANGUL") else script
