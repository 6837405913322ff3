"""Makes each saved class a competition. Its matches have no learners, so they count by name."""

import sqlalchemy as sa
from alembic import op

_COPY_CLASSES = (
    "INSERT INTO competition (id, teacher, name) SELECT id, teacher, name FROM school_class"
)


def upgrade() -> None:
    _create_competitions()
    op.execute(_COPY_CLASSES)
    op.drop_table("school_class")
    _create_members()
    _create_meetings()
    _create_desk()
    op.add_column("match", _flag("nicknames"))
    op.add_column("match", sa.Column("event", sa.String))
    op.add_column("result", _flag("away"))
    op.create_index("ix_match_host", "match", ["host"])


def _create_competitions() -> None:
    op.create_table(
        "competition",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False, server_default="class"),
        sa.Column("teacher", sa.String, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("link", sa.String, index=True),
        sa.Column("setup", sa.JSON),
        sa.Column("items", sa.LargeBinary),
        sa.Column("options", sa.JSON),
        sa.Column("created_at", sa.Float, nullable=False, server_default="0"),
        sa.Column("used_at", sa.Float, nullable=False, server_default="0"),
    )


def _create_members() -> None:
    op.create_table(
        "member",
        sa.Column("id", sa.String, primary_key=True),
        _competition_id(index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        _flag("listed"),
        sa.Column("slip", sa.String, index=True),
    )
    member = sa.ForeignKey("member.id", ondelete="CASCADE")
    op.create_table(
        "member_key",
        sa.Column("learner", sa.String, primary_key=True),
        _competition_id(primary_key=True, index=True),
        sa.Column("member_id", sa.String, member, nullable=False, index=True),
        _flag("revoked"),
    )


def _create_meetings() -> None:
    op.create_table(
        "meeting",
        sa.Column("id", sa.String, primary_key=True),
        _competition_id(index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("host", sa.String, nullable=False, index=True),
        sa.Column("room_code", sa.String, nullable=False),
        sa.Column("class_id", sa.String),
        _flag("voided"),
        _flag("final"),
        sa.Column("renewals", sa.Integer, nullable=False, server_default="0"),
        sa.Column("items", sa.LargeBinary),
        sa.Column("rounds", sa.Integer),
        sa.Column("finalists", sa.JSON),
        sa.Column("created_at", sa.Float, nullable=False),
    )


def _create_desk() -> None:
    op.create_table(
        "setup",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("teacher", sa.String, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("own_list", sa.LargeBinary),
        sa.Column("deck_name", sa.String, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
    )
    op.create_table(
        "deck_share",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("link", sa.String, nullable=False, index=True),
        sa.Column("teacher", sa.String, nullable=False, index=True),
        sa.Column("deck_id", sa.String, nullable=False),
        sa.Column("copies", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
    )
    op.add_column("room", sa.Column("setup", sa.LargeBinary))
    op.add_column("match", sa.Column("deck", sa.String))
    op.add_column("match", sa.Column("deck_name", sa.String))
    op.add_column("match", sa.Column("setup", sa.LargeBinary))
    op.add_column("entrant", sa.Column("character", sa.String))
    op.add_column("entrant", sa.Column("award", sa.JSON))
    op.add_column("entrant", sa.Column("handicap", sa.Integer, nullable=False, server_default="0"))


def _competition_id(*, primary_key: bool = False, index: bool = False) -> sa.Column[str]:
    parent = sa.ForeignKey("competition.id", ondelete="CASCADE")
    return sa.Column(
        "competition_id", sa.String, parent, nullable=False, primary_key=primary_key, index=index
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
