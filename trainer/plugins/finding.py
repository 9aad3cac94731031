"""The old name of `sources`."""

from trainer.plugins.sources import find_sources

__all__ = ["find_sources"]
