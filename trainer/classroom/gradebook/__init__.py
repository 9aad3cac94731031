"""Loads what `trainer.marking` needs, and stores the marks that it fixes. No routes."""
