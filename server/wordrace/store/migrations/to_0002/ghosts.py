"""Adds each run's bar over time, and links to a run."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("result", sa.Column("trace", sa.JSON))
    op.create_table(
        "dare",
        sa.Column("id", sa.String, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("match_id", "seat", "name")),
        sa.Column("rounds", sa.JSON, nullable=False),
        sa.Column("settings", sa.LargeBinary, nullable=False),
        sa.Column("answers", sa.String),
        sa.Column("created_at", sa.Float, nullable=False, index=True),
        sa.ForeignKeyConstraint(
            ["match_id", "seat"], ["entrant.match_id", "entrant.seat"], ondelete="CASCADE"
        ),
    )
    op.create_index("ix_dare_match_id_seat", "dare", ["match_id", "seat"], unique=True)
