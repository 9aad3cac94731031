"""Sends scripts and styles compressed. Pages are not: their size would betray their secrets."""

import gzip
from functools import lru_cache

from flask import Flask, Response, request

_TEXT = ("text/css", "text/javascript", "image/svg+xml")


def install(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    if not request.path.startswith("/static/") or response.mimetype not in _TEXT:
        return response
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.set_data(_gzipped(response.get_data()))
        response.content_encoding = "gzip"
        response.set_etag(response.get_etag()[0] or "", weak=True)
    return response


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
