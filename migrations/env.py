"""Run by `trainer.core.schema`, which opens the connection and its transaction."""

from typing import Literal

from alembic import context

from trainer.core.tables import Base, UTCDateTime


def render_item(kind: str, item: object, _: object) -> str | Literal[False]:
    """A migration must not import the app, whose code moves on."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, UTCDateTime) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
    render_item=render_item,
)
with context.begin_transaction():
    context.run_migrations()
