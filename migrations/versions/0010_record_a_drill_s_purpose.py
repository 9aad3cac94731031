"""Record a drill's purpose."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    with op.batch_alter_table("drills", schema=None) as batch_op:
        batch_op.add_column(sa.Column("purpose", sa.Text(), server_default="own", nullable=False))

    # Only set work has a paper above 999,999, which outlasts the assignment and its class.
    op.execute(
        "UPDATE drills SET purpose = 'marked_round' "
        "WHERE paper > 999999 OR id IN (SELECT drill_id FROM attempts)"
    )
    op.execute(
        "UPDATE drills SET purpose = 'set_check' WHERE id IN (SELECT drill_id FROM attempts "
        "JOIN assignments ON assignments.id = attempts.assignment_id WHERE task = 'check')"
    )
