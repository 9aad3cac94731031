"""The progress page."""

from trainer.core.pages import feature

blueprint = feature("progress")
