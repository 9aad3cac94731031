"""Learning curves, and what to do next.

For the features above this one: `charting` draws and shows charts, `estimates` gives intervals,
`spreadsheet` writes CSV, and `author` holds the original author's record.
"""

from flask import Flask

from trainer.progress import views
from trainer.progress.charting import serving


def install(app: Flask) -> None:
    serving.install(app)
    app.register_blueprint(views.blueprint)
