import pytest

from trainer.accounts.tables import Player
from trainer.core.site import db
from trainer.progress.reports import report_for
from trainer.progress.selection import Selection


@pytest.fixture
def report(app):
    """What the page says about the first player."""

    def build(kind="", period="all", target_ms=2000):
        with app.app_context():
            return report_for(db().get_one(Player, 1), Selection(kind, period), target_ms)

    return build
