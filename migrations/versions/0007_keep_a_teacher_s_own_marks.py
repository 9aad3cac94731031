"""Keep a teacher's own marks."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "own_columns",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("out_of", sa.Integer(), nullable=False),
        sa.Column("weight", sa.Integer(), nullable=False),
        sa.Column("added_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_own_columns_class_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_own_columns")),
    )
    with op.batch_alter_table("own_columns", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_own_columns_class_id"), ["class_id"], unique=False)

    op.create_table(
        "teacher_marks",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("assignment_id", sa.Text(), nullable=True),
        sa.Column("column_id", sa.Text(), nullable=True),
        sa.Column("place_id", sa.Text(), nullable=True),
        sa.Column("leaver_id", sa.Text(), nullable=True),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("excused", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["assignment_id"],
            ["assignments.id"],
            name=op.f("fk_teacher_marks_assignment_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["column_id"],
            ["own_columns.id"],
            name=op.f("fk_teacher_marks_column_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["leaver_id"],
            ["leavers.id"],
            name=op.f("fk_teacher_marks_leaver_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["place_id"], ["places.id"], name=op.f("fk_teacher_marks_place_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_teacher_marks")),
    )
    with op.batch_alter_table("teacher_marks", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_teacher_marks_assignment_id"), ["assignment_id"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_teacher_marks_column_id"), ["column_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_teacher_marks_leaver_id"), ["leaver_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_teacher_marks_place_id"), ["place_id"], unique=False)
