"""The annotated tutorial."""

from flask import Flask


def install(app: Flask) -> None:
    pass
