"""Remembers whose lesson or drill had each name that history is stored under. See `names.py`."""

import logging
from collections.abc import Iterable

from sqlalchemy import select, union
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Mapped, Session, mapped_column

from trainer.core.database import Database
from trainer.core.tables import Base
from trainer.plugins.loading import Plugin, load
from trainer.plugins.names import DRILL, LESSON, OURS, Past
from trainer.plugins.sources import BUILT_IN, Source
from trainer.tutorial.tables import Completion, FirstTry, SolvedExercise

_log = logging.getLogger(__name__)


class NameOwner(Base):
    __tablename__ = "name_owners"

    #: `LESSON` or `DRILL`.
    what: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    #: A plug-in's name, or `OURS`.
    owner: Mapped[str]


def load_and_remember(database: Database, sources: Iterable[Source]) -> list[Plugin]:
    with database.session() as session:
        past = _past(session)
    plugins = load(sources, past)
    owners: dict[tuple[str, str], str] = {}
    for plugin in plugins:
        owner = OURS if plugin.source is BUILT_IN else plugin.source.name
        owners |= {(LESSON, section.stored_as): owner for section in plugin.sections}
        owners |= {(DRILL, kind.name): owner for kind in plugin.kinds}
    if changed := owners.items() - past.owners.items():
        try:
            with database.session() as session, database.writing(session):
                for (what, name), owner in sorted(changed):
                    session.merge(NameOwner(what=what, name=name, owner=owner))
        except SQLAlchemyError as error:
            # Another process has just stored the same, or the next start will.
            _log.warning("The owners of names were not stored: %s", type(error).__name__)
    return plugins


def _past(session: Session) -> Past:
    owners = {(one.what, one.name): one.owner for one in session.scalars(select(NameOwner))}
    tried: dict[str, set[str]] = {
        slug: set() for slug in session.scalars(select(Completion.slug).distinct())
    }
    exercises = union(*(select(table.slug, table.exercise) for table in (FirstTry, SolvedExercise)))
    for slug, exercise in session.execute(exercises):
        tried.setdefault(slug, set()).add(exercise)
    return Past(owners, tried)
