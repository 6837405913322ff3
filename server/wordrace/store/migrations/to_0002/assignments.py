"""Adds homework, and the item of each round, from which a match can be set as homework."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("round", sa.Column("item", sa.LargeBinary))
    own_class = sa.ForeignKey("competition.id", ondelete="CASCADE")
    op.create_table(
        "assignment",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("teacher", sa.String, nullable=False, index=True),
        sa.Column("class_id", sa.String, own_class, index=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("name", "mode", "language")),
        sa.Column("prompt", sa.String, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Float),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due", sa.Float),
        sa.Column("zone", sa.String, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("ghosts", sa.String, nullable=False),
        sa.Column("makes_up_for", sa.String),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("items", sa.LargeBinary, nullable=False),
    )
    assignment = sa.ForeignKey("assignment.code", ondelete="CASCADE")
    op.create_table(
        "attempt",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("assignment", sa.String, assignment, nullable=False, index=True),
        sa.Column("learner", sa.String, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("network", sa.String),
        sa.Column("room_code", sa.String, index=True),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("worked_at", sa.Float),
        sa.Column("handed_in_at", sa.Float),
        sa.Column("put_aside", sa.LargeBinary),
    )
    assignment = sa.ForeignKey("assignment.code", ondelete="CASCADE")
    member = sa.ForeignKey("member.id", ondelete="CASCADE")
    op.create_table(
        "withdrawn_attempt",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("assignment", sa.String, assignment, nullable=False, index=True),
        sa.Column("member_id", sa.String, member, nullable=False, index=True),
    )
