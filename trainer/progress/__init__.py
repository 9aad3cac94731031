"""Learning curves, and what to do next."""

from flask import Flask

from trainer.charts import warm_up
from trainer.core.registry import Link
from trainer.core.site import site
from trainer.practice.sight import mode_for_seeing
from trainer.progress import recap, showing, views
from trainer.progress.charts.curves import sample


def install(app: Flask) -> None:
    showing.install(app)
    app.add_template_global(mode_for_seeing)
    app.register_blueprint(views.blueprint)
    registry = site(app).registry
    registry.recap = recap.recap
    # Whoever has just drilled may look at their curve next.
    curve = sample()
    registry.drill_ends.append(lambda: warm_up(curve))
    registry.links.append(lambda: [Link(40, "progress", "Progress", "/progress")])
