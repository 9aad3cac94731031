"""The home page, which leads with the one best next step that the features offer."""

from flask import Flask, render_template

from trainer.core.pages import feature
from trainer.core.site import site

blueprint = feature("home")


def install(app: Flask) -> None:
    app.register_blueprint(blueprint)


@blueprint.get("/")
def index() -> str:
    recap = site().registry.recap()
    steps = site().registry.steps(returning=recap is not None)
    page = "home/returning.html" if recap else "home/index.html"
    return render_template(page, steps=steps, recap=recap)
