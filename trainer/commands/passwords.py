"""`hexspoke reset-password`."""

from pathlib import Path

import click

from trainer.accounts import passwords
from trainer.commands.options import data_option, existing_settings, inside_app
from trainer.core.errors import SetupError
from trainer.core.site import writing


@click.command()
@click.argument("name", nargs=-1, required=True)
@data_option
def reset_password(name: tuple[str, ...], data: Path | None) -> None:
    """Give a player a new password, and sign them out everywhere."""
    typed, password = " ".join(name), passwords.invent_password()
    password_hash = passwords.hash_password(password)
    with inside_app(existing_settings(data)), writing():
        player = passwords.find_player(typed)
        if player is None:
            raise SetupError(f"Nobody signs in as {typed!r}. Check the spelling.")
        passwords.set_password(player, password_hash)
    click.echo(f"The new password for {player.name} is: {password}")
