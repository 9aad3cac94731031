"""The `hexspoke` command."""

import click


@click.group()
def main() -> None:
    """Learn to read hex and binary at sight."""
