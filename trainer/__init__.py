"""The Hexspoke web app."""
