"""Learning curves, what to do next, and a player's own data.

For the features above this one:

- `charting` draws and shows charts, and `estimates` gives intervals.
- `showing` puts one player's progress page under other routes.
- `spreadsheet` writes CSV, and `author` holds the original author's record.
- `registry.deletions` hears of an account that its owner is deleting, and may refuse.
  Whatever else deletes a player calls `deleting.forget_the_deleted()` afterwards.
"""

from flask import Flask

from trainer.core.registry import Link
from trainer.core.site import site
from trainer.progress import deleting, downloads, reports, views
from trainer.progress.charting import serving


def install(app: Flask) -> None:
    serving.install(app)
    reports.install(app)
    for blueprint in (views.blueprint, downloads.blueprint, deleting.blueprint):
        app.register_blueprint(blueprint)
    registry = site(app).registry
    registry.links.append(lambda: [Link(40, "progress", "Progress", "/progress")])
    registry.account_panels.append("progress/your_data.html")
