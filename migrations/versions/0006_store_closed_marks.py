"""Store closed marks.

Marking takes the plug-ins, so this only notes what is closed and who has moved. The app fills in
their marks as it next starts.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "closed_marks",
        sa.Column("assignment_id", sa.Text(), nullable=False),
        sa.Column("place_id", sa.Text(), nullable=False),
        sa.Column("result", sa.JSON(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["assignment_id"],
            ["assignments.id"],
            name=op.f("fk_closed_marks_assignment_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["place_id"], ["places.id"], name=op.f("fk_closed_marks_place_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("assignment_id", "place_id", name=op.f("pk_closed_marks")),
    )
    with op.batch_alter_table("closed_marks", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_closed_marks_place_id"), ["place_id"], unique=False)

    op.create_table(
        "leavers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("place_id", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("school_id", sa.Text(), nullable=True),
        sa.Column("why", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=True),
        sa.Column("results", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_leavers_class_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["place_id"], ["places.id"], name=op.f("fk_leavers_place_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_leavers")),
    )
    with op.batch_alter_table("leavers", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_leavers_class_id"), ["class_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_leavers_place_id"), ["place_id"], unique=False)

    with op.batch_alter_table("assignments", schema=None) as batch_op:
        batch_op.add_column(sa.Column("fixed_at", sa.DateTime(), nullable=True))
        batch_op.add_column(
            sa.Column(
                "closed_before_upgrade", sa.Boolean(), server_default=sa.false(), nullable=False
            )
        )
        batch_op.drop_index(batch_op.f("ix_assignments_class_id"))
        batch_op.create_index(
            batch_op.f("ix_assignments_class_id_fixed_at_number"),
            ["class_id", "fixed_at", "number"],
            unique=False,
        )

    with op.batch_alter_table("classes", schema=None) as batch_op:
        batch_op.add_column(sa.Column("revision", sa.Integer(), server_default="0", nullable=False))

    op.execute(
        """
        UPDATE assignments SET closed_before_upgrade = TRUE
        WHERE closed OR class_id IN (SELECT id FROM classes WHERE archived)
        """
    )
    op.execute(
        """
        INSERT INTO leavers (id, class_id, place_id, name, school_id, why, results)
        SELECT was.id || places.id, was.id, places.id, places.name, places.school_id,
            'moved to ' || present.name, '{}'
        FROM places
        JOIN classes AS present ON present.id = places.class_id
        JOIN classes AS was ON was.id <> places.class_id
        WHERE EXISTS (
            SELECT 1 FROM attempts JOIN assignments ON assignments.id = attempts.assignment_id
            WHERE attempts.place_id = places.id AND assignments.class_id = was.id
        )
        """
    )
