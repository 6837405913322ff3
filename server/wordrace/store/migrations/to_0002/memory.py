"""Adds what a review schedule needs beyond the answers: their times and their items."""

import sqlalchemy as sa
from alembic import op

_CARDS_OF_QUESTIONS = """
    INSERT INTO card (key, variant, mode, language, text, tags)
    SELECT question.key, 0, min(round.mode), min(match.language), min(question.text), '[]'
    FROM question
    JOIN round ON round.match_id = question.match_id AND round.round = question.round
    JOIN match ON match.id = question.match_id
    GROUP BY question.key
"""


def upgrade() -> None:
    op.add_column("match", sa.Column("exam", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("round", sa.Column("revealed_at", sa.Float))
    op.add_column(
        "question", sa.Column("variant", sa.BigInteger, nullable=False, server_default="0")
    )
    op.create_table(
        "card",
        *(sa.Column(name, sa.BigInteger, primary_key=True) for name in ("key", "variant")),
        *(sa.Column(name, sa.String, nullable=False) for name in ("mode", "language", "text")),
        sa.Column("tags", sa.JSON, nullable=False),
        sa.Column("item", sa.LargeBinary),
    )
    op.execute(_CARDS_OF_QUESTIONS)
    op.create_table(
        "past_answer",
        sa.Column("learner", sa.String, primary_key=True),
        sa.Column("at", sa.Float, primary_key=True),
        sa.Column("key", sa.BigInteger, primary_key=True, index=True),
        sa.Column("verdict", sa.String, primary_key=True),
        sa.Column("helps", sa.Integer, nullable=False),
        sa.Column("variant", sa.BigInteger, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("daily", sa.Boolean, nullable=False),
        sa.Column("class_id", sa.String, index=True),
        sqlite_with_rowid=False,
    )
