"""The home page, which leads with the one best next step that the features offer."""

from flask import Flask, render_template

from trainer.core.pages import feature
from trainer.core.site import site

blueprint = feature("home")


def install(app: Flask) -> None:
    app.register_blueprint(blueprint)


@blueprint.get("/")
def index() -> str:
    return render_template("home/index.html", steps=site().registry.steps())
