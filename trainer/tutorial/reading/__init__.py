"""Turns Markdown files into sections, noting each mistake with its line."""

from trainer.tutorial.reading.files import is_lesson, lesson_files
from trainer.tutorial.reading.lesson import read_lesson

__all__ = ["is_lesson", "lesson_files", "read_lesson"]
