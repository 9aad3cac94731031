"""Classes, assignments and marks."""

from flask import Flask

from trainer.classroom import tables
from trainer.classroom.assignments import tables as assignment_tables

__all__ = ["assignment_tables", "install", "tables"]


def install(app: Flask) -> None:
    pass
