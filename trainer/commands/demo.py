"""`hexspoke demo`."""

from pathlib import Path
from random import Random

import click
from sqlalchemy import select

from trainer.accounts import passwords
from trainer.accounts.tables import Player
from trainer.commands.options import data_option, inside_app
from trainer.core.errors import SetupError
from trainer.core.settings import Settings
from trainer.core.site import db, writing
from trainer.progress import simulation


@click.command()
@data_option
def demo(data: Path | None) -> None:
    """Fill an empty data folder with simulated learners."""
    settings, name = Settings.from_environment(data), "Simulated Sam"
    password = passwords.invent_password()
    password_hash = passwords.hash_password(password)
    with inside_app(settings):
        with writing():
            if db().scalar(select(Player.id).limit(1)):
                raise SetupError(f"{settings.data} has players in it. Name another with --data.")
            player = Player(name=name, login=passwords.login_for(name), password_hash=password_hash)
            db().add(player)
        simulation.practise(player, 10, Random(0))
    click.echo(f"Sign in as {name}, with the password {password}")
