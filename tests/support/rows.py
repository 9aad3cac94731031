"""Everything in a database, for comparing one with another."""

from contextlib import closing

from sqlalchemy import select

from trainer.core.database import Database
from trainer.core.tables import Base


def every_row(settings):
    with closing(Database.open(settings)) as database, database.engine.connect() as connection:
        return {
            name: sorted((dict(row) for row in connection.execute(select(t)).mappings()), key=repr)
            for name, t in Base.metadata.tables.items()
        }
