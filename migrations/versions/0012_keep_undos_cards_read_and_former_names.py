"""Keep smaller games, undos and cards read; who is at a browser; former classes; names' owners."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    _games()
    _whose_work()


def _games() -> None:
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


def _whose_work() -> None:
    op.add_column("sign_ins", sa.Column("present_at", sa.DateTime(), nullable=True))
    op.create_table(
        "name_owners",
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("what", "name", name=op.f("pk_name_owners")),
    )
    op.create_table(
        "former_classes",
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"],
            ["classes.id"],
            name=op.f("fk_former_classes_class_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_former_classes_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("class_id", "player_id", name=op.f("pk_former_classes")),
    )
    op.create_index(op.f("ix_former_classes_player_id"), "former_classes", ["player_id"])
    op.execute(
        "INSERT INTO former_classes (class_id, player_id) SELECT DISTINCT class_id, player_id "
        "FROM enrolments WHERE moved_to IS NOT NULL AND player_id IS NOT NULL"
    )
