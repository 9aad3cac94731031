"""Drafts the migration that brings the tables up to the models.

Run it as `python -m migrations.draft "Add a column"`, and read the result before committing it.
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

from alembic import command
from alembic.script import Script, ScriptDirectory

from trainer.core.database import Database
from trainer.core.schema import alembic_config, upgrade


def draft(message: str) -> None:
    import_module("trainer.app")  # Declares every table.
    with tempfile.TemporaryDirectory() as folder:
        database = Database.at(Path(folder, "draft.sqlite3"))
        upgrade(database)
        with database.engine.begin() as connection:
            config = alembic_config(connection)
            number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
            script = command.revision(config, message, autogenerate=True, rev_id=f"{number:04}")
        database.close()
    assert isinstance(script, Script)
    file = Path(script.path)
    lines = file.read_text("utf-8").splitlines(keepends=True)
    file.write_text("".join(line for line in lines if "# ###" not in line), "utf-8")


if __name__ == "__main__":
    draft(sys.argv[1])
