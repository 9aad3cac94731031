import pytest
from click.testing import CliRunner

from trainer.cli import main


@pytest.fixture
def run():
    """A command on the install that `settings` describes. A traceback fails the test."""

    def run_(settings, *args):
        arguments = [*map(str, args), "--data", str(settings.data)]
        variables = {"DATABASE_URL": settings.database_url}
        return CliRunner().invoke(main, arguments, env=variables, catch_exceptions=False)

    return run_
