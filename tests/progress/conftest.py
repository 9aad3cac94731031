import pytest

from trainer.accounts.tables import Player
from trainer.core.site import db
from trainer.learning.preferences import Preferences
from trainer.progress.report import Selection
from trainer.progress.showing import report_for


@pytest.fixture
def report(app):
    """What the page says about the first player."""

    def build(kind="", period="all"):
        with app.app_context():
            return report_for(db().get_one(Player, 1), Selection(kind, period), Preferences())

    return build
