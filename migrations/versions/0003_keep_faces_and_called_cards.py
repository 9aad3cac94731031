"""Keep a game's faces and called cards."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.add_column(sa.Column("faces", sa.Text(), server_default="glyph", nullable=False))
        batch_op.add_column(sa.Column("called", sa.Text(), server_default="", nullable=False))
