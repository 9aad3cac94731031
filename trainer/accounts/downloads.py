"""All that is stored about a player, as files."""

import json
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from flask import Blueprint, Response, send_file

from trainer.accounts.visitor import current_player
from trainer.core import clock
from trainer.core.errors import Refusal, not_found
from trainer.core.limits import queued
from trainer.core.site import db, site
from trainer.core.spreadsheet import csv_lines

blueprint = Blueprint("downloads", __name__, url_prefix="/account")

_IN_MEMORY = 1024 * 1024


@blueprint.get("/data.json")
@queued("downloads")
def as_json() -> Response:
    player_id, file = _player_id(), _scratch()
    for index, table in enumerate(site().registry.exports):
        rows = _rows(table, player_id)
        headings = next(rows)
        file.write(f"{',' if index else '{'}\n{json.dumps(table)}: [".encode())
        for count, row in enumerate(rows):
            record = json.dumps(dict(zip(headings, row, strict=True)), default=_date_text)
            file.write(f"{',' if count else ''}\n  {record}".encode())
        file.write(b"\n]")
    file.write(b"\n}\n")
    return _send(file, "data.json", "application/json")


@blueprint.get("/data.zip")
@queued("downloads")
def as_zip() -> Response:
    player_id, file = _player_id(), _scratch()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for table in site().registry.exports:
            lines = csv_lines(_rows(table, player_id), keep_text=True)
            archive.writestr(f"{table}.csv", b"".join(lines))
    return _send(file, "data.zip", "application/zip")


@blueprint.get("/data/<table>.csv")
@queued("downloads")
def as_csv(table: str) -> Response:
    if table not in site().registry.exports:
        raise not_found("table")
    player_id, file = _player_id(), _scratch()
    for line in csv_lines(_rows(table, player_id), keep_text=True):
        file.write(line)
    return _send(file, f"{table}.csv", "text/csv")


def _date_text(value: date) -> str:
    return value.isoformat()


def _player_id() -> int:
    if (player := current_player()) is None:
        message = "Nothing is stored for this browser yet. Sign in to download your data."
        raise Refusal(404, "no_player", message)
    return player.id


def _rows(table: str, player_id: int) -> Iterator[Sequence[Any]]:
    """The headings, then the rows."""
    query = site().registry.exports[table](player_id)
    result = db().execute(query.execution_options(yield_per=1000))
    yield list(result.keys())
    yield from result


def _scratch() -> IO[bytes]:
    """A file, so that a slow download holds neither memory nor a database connection."""
    return SpooledTemporaryFile(_IN_MEMORY)


def _send(file: IO[bytes], name: str, mimetype: str) -> Response:
    size = file.tell()
    file.seek(0)
    name = f"hexspoke-{clock.today()}-{name}"
    response = send_file(file, mimetype, as_attachment=True, download_name=name, conditional=False)
    response.content_length = size
    response.headers["Cache-Control"] = "no-store"
    return response
