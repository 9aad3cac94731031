"""Keep papers and flashes."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    with op.batch_alter_table("drills", schema=None) as batch_op:
        batch_op.add_column(sa.Column("paper", sa.BigInteger(), server_default="0", nullable=False))
        batch_op.add_column(sa.Column("memo", sa.JSON(), server_default="{}", nullable=False))

    with op.batch_alter_table("readings", schema=None) as batch_op:
        batch_op.add_column(sa.Column("shown_ms", sa.Integer(), nullable=True))
