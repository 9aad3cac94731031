from datetime import timedelta

import pytest

from tests.classroom.school import Class
from trainer.core import clock


@pytest.fixture
def room(app):
    return Class(app)


@pytest.fixture
def wait(monkeypatch):
    """Moves the server's clock on."""

    def move(**time):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + timedelta(**time))

    return move
