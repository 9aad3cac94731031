"""Short games and reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
        sa.Column("lane", sa.Integer(), nullable=True),
        sa.Column("claimed_until", sa.DateTime(), nullable=False),
        sa.Column("progress", sa.Double(), nullable=False),
        sa.Column("last_winnable", sa.Integer(), nullable=True),
        sa.Column("first_lost", sa.Integer(), nullable=True),
        sa.Column("line", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_reviews_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_reviews")),
    )
    op.create_index(op.f("ix_reviews_lane"), "reviews", ["lane"])
    op.add_column(
        "games", sa.Column("short", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
