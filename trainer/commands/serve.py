"""`hexspoke serve`."""

import threading
import webbrowser
from dataclasses import replace
from pathlib import Path

import click
from flask import Flask

from trainer.commands.options import data_option
from trainer.core import address
from trainer.core.settings import Settings
from trainer.core.site import site
from trainer.operations import server


@click.command()
@click.option("--host", default=Settings.host, show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=Settings.port, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones and computers on this network connect.")
@data_option
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(host: str, port: int, lan: bool, data: Path | None, no_browser: bool) -> None:
    """Start Hexspoke, creating or upgrading its database first."""
    if lan and address.is_loopback(host):
        host = address.EVERY_INTERFACE

    def announce(app: Flask) -> None:
        settings = site(app).settings
        url = address.local_url(settings)
        click.echo(f"Hexspoke is running at {url}")
        with app.app_context():
            if shared := address.shared_url():
                click.echo(f"Other devices can use {shared}")
            elif lan:
                click.echo("This computer is on no network, so other devices cannot connect yet.")
            click.echo(f"Data folder: {settings.data}")
            for announcement in site().registry.announcements:
                for line in announcement():
                    click.echo(line)
        click.echo("Press Ctrl+C to stop.")
        if not no_browser:
            # A text browser would otherwise hold up the server that it is waiting for.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    server.serve(replace(Settings.from_environment(data), host=host, port=port), announce)
