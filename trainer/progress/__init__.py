"""Learning curves, and what to do next."""

from flask import Flask


def install(app: Flask) -> None:
    pass
