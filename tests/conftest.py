import gc

import hypothesis
import pytest
from jinja2 import FileSystemBytecodeCache

from tests.support import postgres, shortcuts
from tests.support.visitor import Visitor
from trainer.app import create_app
from trainer.core import schema
from trainer.core.settings import Settings
from trainer.core.site import db, site
from trainer.drills import running

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the garbage collector goes through every imported module, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def migrated_postgres(tmp_path_factory):
    """Copying this is quicker than migrating for each test."""
    with postgres.fresh_database() as url:
        schema.prepare(Settings(tmp_path_factory.mktemp("migrated"), database_url=url)).close()
        yield url


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(params=["sqlite", "postgres"] if postgres.SERVER else ["sqlite"])
def settings(request, tmp_path):
    """Every test that uses the app runs on PostgreSQL too, when there is one."""
    if request.param == "sqlite":
        yield Settings(tmp_path / "data")
    else:
        with postgres.fresh_database(request.getfixturevalue("migrated_postgres")) as url:
            yield Settings(tmp_path / "data", database_url=url)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    settings = Settings(tmp_path_factory.mktemp("migrated"))
    schema.prepare(settings).close()
    return settings


@pytest.fixture(scope="session")
def shortcuts_taken():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.read_our_lessons_once(patch)
        shortcuts.compile_urls_when_needed(patch)
        shortcuts.compile_sql_once(patch)
        shortcuts.fork_workers(patch)
        shortcuts.leave_workers_cold(patch)
        shortcuts.hash_lightly(patch)
        yield


@pytest.fixture
def make_app(compiled_templates, migrated_sqlite, shortcuts_taken):
    """Call it again with the same settings for a restart, or a second process."""
    apps = []
    running._rng.seed(1)

    def make(settings):
        shortcuts.skip_migrating(settings, migrated_sqlite)
        apps.append(create_app(settings))
        apps[-1].testing = True
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        site(app).resources.close()


@pytest.fixture
def app(make_app, settings):
    return make_app(settings)


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def stored(app):
    """Runs a select, and returns the first column of its rows."""

    def run(query):
        with app.app_context():
            return db().scalars(query).all()

    return run
