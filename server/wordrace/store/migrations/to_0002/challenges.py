"""Makes room for a pupil's support or stretch."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    parent = sa.ForeignKey("competition.id", ondelete="CASCADE")
    op.create_table(
        "challenge",
        sa.Column("learner", sa.String, primary_key=True),
        sa.Column("competition_id", sa.String, parent, primary_key=True, index=True),
        sa.Column("challenge", sa.String),
        sa.Column("set_at", sa.Float, nullable=False),
    )
    op.add_column("entrant", sa.Column("challenge", sa.String))
