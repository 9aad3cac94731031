"""Let sign-ins expire. Those that exist count as kept, and as used just now."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "sign_ins", sa.Column("kept", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
    op.add_column("sign_ins", sa.Column("expires_at", sa.DateTime(), nullable=True))
    op.add_column("sign_ins", sa.Column("post_hash", sa.Text(), nullable=True))
    op.create_index(op.f("ix_sign_ins_post_hash"), "sign_ins", ["post_hash"])

    end = datetime.now(UTC).replace(tzinfo=None) + timedelta(days=180)
    all_but_guests = sa.text(
        "UPDATE sign_ins SET expires_at = :end"
        " WHERE player_id IN (SELECT id FROM players WHERE login IS NOT NULL)"
    )
    op.execute(all_but_guests.bindparams(sa.bindparam("end", end, sa.DateTime())))
