"""Remember who is at a browser, where a pupil was moved from, and whose each name is."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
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
