"""Reads a request's fields, refusing a wrong one by name."""

import json
import math
import re
import unicodedata
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Any

from flask import request

from trainer.core import clock
from trainer.core.errors import Refusal

LONGEST_NAME = 80
OLDEST_EVENT = timedelta(days=3650)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Joiners spell Persian and Indic names; other invisible characters only disguise a name.
_JOINERS = "\u200c\u200d"


def invalid(field: str, wanted: str) -> Refusal:
    return Refusal(422, "invalid", f'"{field}" must be {wanted}.')


class Body:
    """The JSON object of a request. A field that is null counts as absent."""

    def __init__(self, fields: object = ...) -> None:
        """Given `fields`, an object inside the request's."""
        try:
            fields = json.loads(request.get_data() or "{}") if fields is ... else fields
        except (ValueError, RecursionError):
            raise Refusal(400, "malformed", "The body is not valid JSON.") from None
        if not isinstance(fields, dict):
            raise Refusal(400, "malformed", "The body must be a JSON object.")
        self.nulls = {name for name, value in fields.items() if value is None}
        self._fields: dict[str, Any] = {k: v for k, v in fields.items() if v is not None}

    def __contains__(self, field: str) -> bool:
        return field in self._fields

    def text(self, field: str, longest: int = 64) -> str:
        value = self._fields.get(field)
        if not _is_text(value, longest):
            raise invalid(field, f"text of at most {longest} characters")
        return str(value)

    def texts(self, field: str, most: int, longest: int = 64) -> list[str]:
        values = self._fields.get(field, [])
        if not (
            isinstance(values, list)
            and len(values) <= most
            and all(_is_text(value, longest) for value in values)
        ):
            raise invalid(field, f"a list of at most {most} short texts")
        return values

    def values(self, field: str, most: int) -> list[object]:
        values = self._fields.get(field)
        if not isinstance(values, list) or len(values) > most:
            raise invalid(field, f"a list of at most {most}")
        return values

    def choice(self, field: str, choices: Collection[str], default: str | None = None) -> str:
        value = self._fields.get(field, default)
        if not isinstance(value, str) or value not in choices:
            raise invalid(field, f"one of: {', '.join(choices)}")
        return value

    def whole(self, field: str, least: int, most: int) -> int:
        value = self._fields.get(field)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not least <= value <= most:
            raise invalid(field, f"a whole number from {least:,} to {most:,}")
        return value

    def flag(self, field: str, default: bool = False) -> bool:
        value = self._fields.get(field, default)
        if not isinstance(value, bool):
            raise invalid(field, "true or false")
        return value

    def milliseconds(self, field: str) -> int | None:
        value = self._fields.get(field)
        if value is None:
            return None
        if type(value) not in (int, float) or not 0 <= value < math.inf:
            raise invalid(field, "a number of milliseconds, or null")
        return int(value)

    def moment(self, field: str) -> datetime:
        """An ISO 8601 time on the player's clock; now if it is absent or cannot be true."""
        now = clock.local_now()
        if field not in self:
            return now
        try:
            moment = datetime.fromisoformat(self.text(field))
        except ValueError:
            raise invalid(field, "a time like 2026-09-01T09:30:00+01:00") from None
        if moment.tzinfo is None:
            moment = moment.replace(tzinfo=UTC)
        if not now - OLDEST_EVENT <= moment <= now:
            return now if moment.tzinfo == UTC else now.astimezone(moment.tzinfo)
        return moment.astimezone(clock.zone()) if moment.tzinfo == UTC else moment


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and not _UNSTORABLE.search(value)


def clean_name(typed: str, what: str = "name") -> str:
    """A name without stray spaces or invisible characters. Refuses an empty or endless one."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = (
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(visible).split())
    if not name.strip(_JOINERS + " "):
        raise Refusal(422, "invalid", f"Type a {what}.")
    if len(name) > LONGEST_NAME:
        raise Refusal(422, "invalid", f"A {what} can have at most {LONGEST_NAME} characters.")
    return name


def typed_number(typed: str, least: int, most: int, what: str) -> int:
    """A whole number from a form or an address, with separators as people type them."""
    digits = re.sub(
        r"^(#|no\.?)|[\s,._'’]", "", unicodedata.normalize("NFKC", typed).strip().lower()
    )
    grouped = not re.search(r"[.,]\d{1,2}\s*$", typed)
    if not (grouped and digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
        raise Refusal(422, "invalid", f"{what} is a whole number from {least:,} to {most:,}.")
    return int(digits)
