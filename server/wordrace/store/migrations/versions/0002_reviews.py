"""Marks reviews, and lists a teacher's matches without reading anyone else's."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "match", sa.Column("review", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index("ix_match_teacher_played_at", "match", ["teacher", "played_at"])
    op.drop_index("ix_match_teacher", "match")
