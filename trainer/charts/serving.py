"""A chart as the reply to a request."""

from functools import partial
from typing import TYPE_CHECKING

from flask import Flask, Response, current_app, request

from trainer.charts.chart import Chart
from trainer.charts.palette import PALETTES, Palette
from trainer.charts.rendering import render
from trainer.charts.studio import Studio
from trainer.core.body import invalid
from trainer.core.pages import feature
from trainer.core.site import db, site

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TYPES = {"svg": "image/svg+xml", "png": "image/png"}
# A waiting request holds one of the server's 48 threads. A page asks again by itself, so it gets
# few places and little patience; a download or a script gets more of both.
PAGE_PLACES, PAGE_SECONDS = 8, 20
FILE_PLACES, FILE_SECONDS = 32, 90


def install(app: Flask) -> None:
    app.register_blueprint(feature("charts"))
    app.extensions["studio"] = Studio()
    site(app).resources.callback(app.extensions["studio"].close)
    site(app).registry.caches.append(app.extensions["studio"].forget)


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found


def send_chart(chart: Chart, suffix: str) -> Response:
    """With `?theme=light` or `dark`, the picture for a page. Without, a file with its title."""
    theme = request.args.get("theme")
    if theme is not None and theme not in PALETTES:
        raise invalid("theme", f"one of: {', '.join(PALETTES)}")
    drawing, title = chart.drawing or _draw_nothing, "" if theme else chart.title
    job = partial(render, drawing, chart.size, theme or "light", suffix, title)
    places, seconds = (PAGE_PLACES, PAGE_SECONDS) if theme else (FILE_PLACES, FILE_SECONDS)
    db().rollback()  # Give the connection back while waiting.
    return Response(studio().picture(job, places=places, seconds=seconds), mimetype=_TYPES[suffix])


def _draw_nothing(figure: "Figure", palette: Palette) -> None:
    figure.text(0.5, 0.5, "Too little data to draw yet.", ha="center", color=palette.quiet)
