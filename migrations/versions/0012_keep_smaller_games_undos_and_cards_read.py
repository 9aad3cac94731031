"""Keep smaller games, undos and cards read."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "cards_read",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("face", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_cards_read_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_cards_read")),
    )
    with op.batch_alter_table("cards_read", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_cards_read_game_id"), ["game_id"], unique=False)

    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("suits", sa.Integer(), server_default=sa.text("4"), nullable=False)
        )
        batch_op.add_column(
            sa.Column("undos", sa.Integer(), server_default=sa.text("0"), nullable=False)
        )
        batch_op.add_column(sa.Column("helped_turn", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("known_moves", sa.Text(), server_default="", nullable=False))
