"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_rooms()
    _create_results()
    _create_decks()
    _create_hints()


def _create_rooms() -> None:
    op.create_table(
        "node",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("spare", sa.Float, nullable=False),
        sa.Column("lease_until", sa.Float, nullable=False),
    )
    op.create_table(
        "room",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("owner", sa.String),
        sa.Column("epoch", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.Float, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
    )


def _create_results() -> None:
    op.create_table(
        "school_class",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("teacher", sa.String, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
    )
    op.create_table(
        "match",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("room_code", sa.String, nullable=False, index=True),
        sa.Column("host", sa.String, nullable=False),
        sa.Column("teacher", sa.String, index=True),
        sa.Column("class_id", sa.String, index=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("played_at", sa.Float, nullable=False, index=True),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("teams", sa.JSON, nullable=False),
    )
    op.create_table(
        "entrant",
        _belongs_to("match_id", "match.id"),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("team", sa.Integer),
        sa.Column("rank", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("built", sa.Integer, nullable=False),
    )
    op.create_table(
        "result",
        _belongs_to("match_id", "match.id"),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("seconds", sa.Float),
        sa.Column("progress", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("parts", sa.JSON, nullable=False),
    )


def _create_decks() -> None:
    op.create_table(
        "deck",
        sa.Column("edition", sa.String, primary_key=True),
        sa.Column("id", sa.String, nullable=False, index=True),
        sa.Column("teacher", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("published", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("bundled", sa.String),
        sa.Column("school_filter", sa.Boolean, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("shelves", sa.JSON, nullable=False),
        sa.Column("hint_languages", sa.JSON, nullable=False),
    )
    op.create_index(
        "ix_deck_published_name",
        "deck",
        ["teacher", "name"],
        unique=True,
        sqlite_where=sa.text("published"),
        postgresql_where=sa.text("published"),
    )
    op.create_table(
        "sentence",
        _belongs_to("edition", "deck.edition"),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("sentence", sa.LargeBinary, nullable=False),
    )


def _create_hints() -> None:
    op.create_table(
        "hint",
        sa.Column("source", sa.String, primary_key=True),
        sa.Column("target", sa.String, primary_key=True),
        sa.Column("text_digest", sa.String, primary_key=True),
        sa.Column("translation", sa.String, nullable=False),
    )
    op.create_table(
        "spending",
        sa.Column("day", sa.String, primary_key=True),
        sa.Column("characters", sa.Integer, nullable=False),
    )


def _belongs_to(name: str, parent: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, sa.ForeignKey(parent, ondelete="CASCADE"), primary_key=True)
