"""Classes, assignments and marks."""

from flask import Flask


def install(app: Flask) -> None:
    pass
