"""Makes rows of items, answers, rulings and learners. Its longer steps are in `to_0002/`."""

from contextlib import suppress

import msgspec
import sqlalchemy as sa
from alembic import op

from wordrace.store.migrations.to_0002 import (
    answers,
    assignments,
    challenges,
    competitions,
    ghosts,
    items,
    memory,
)
from wordrace.store.migrations.to_0002.batches import in_batches

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "match", sa.Column("review", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("match", sa.Column("bots", sa.JSON))
    op.create_index("ix_match_teacher_played_at", "match", ["teacher", "played_at"])
    op.drop_index("ix_match_teacher", "match")
    op.create_table(
        "calendar",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("jumps", sa.JSON, nullable=False),
    )
    _name_rooms_teachers()
    _create_drag_log()
    answers.upgrade()
    items.upgrade()
    _create_rulings()
    _create_appeals()
    competitions.upgrade()
    challenges.upgrade()
    assignments.upgrade()
    memory.upgrade()
    ghosts.upgrade()


def _create_drag_log() -> None:
    room = sa.ForeignKey("room.code", ondelete="CASCADE")
    op.create_table(
        "drag_log",
        sa.Column("code", sa.String, room, primary_key=True),
        sa.Column("page", sa.Integer, primary_key=True),
        sa.Column("follows", sa.LargeBinary, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )


def _create_appeals() -> None:
    match = sa.ForeignKey("match.id", ondelete="CASCADE")
    texts = ("mode", "language", "item", "written")
    op.create_table(
        "appeal",
        sa.Column("match_id", sa.String, match, primary_key=True),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sa.Column("form", sa.String, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in texts),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("askers", sa.Integer, nullable=False),
        sa.Column("hosts_own", sa.Boolean, nullable=False),
    )


def _create_rulings() -> None:
    """It starts empty. An order that was accepted before is one of its deck's own."""
    op.create_table(
        "ruling",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("teacher", sa.String, nullable=False),
        sa.Column("key", sa.BigInteger, nullable=False),
        sa.Column("form", sa.String, nullable=False),
        sa.Column("accepted", sa.Boolean, nullable=False),
        sa.Column("ruled_at", sa.Float, nullable=False, index=True),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("item", sa.String, nullable=False),
    )
    op.create_index("ix_ruling_teacher_key_form", "ruling", ["teacher", "key", "form"], unique=True)


def _name_rooms_teachers() -> None:
    op.add_column("room", sa.Column("teacher", sa.String))
    op.create_index("ix_room_teacher", "room", ["teacher"])
    room = sa.table("room", sa.column("code"), sa.column("snapshot"), sa.column("teacher"))
    for [(code, snapshot)] in in_batches(sa.select(room.c.code, room.c.snapshot), room.c.code, 1):
        with suppress(msgspec.DecodeError):  # one spoiled room must not stop the upgrade
            teacher = msgspec.msgpack.decode(snapshot, type=_Snapshot).origin.teacher
            op.execute(sa.update(room).filter_by(code=code).values(teacher=teacher))


class _Origin(msgspec.Struct):
    teacher: str | None = None


class _Snapshot(msgspec.Struct):
    origin: _Origin
