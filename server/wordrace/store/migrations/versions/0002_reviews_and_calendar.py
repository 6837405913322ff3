"""Marks reviews, finds a teacher's matches and rooms by index, and keeps the clock's jumps."""

from contextlib import suppress

import msgspec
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
    op.create_table(
        "calendar",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("jumps", sa.JSON, nullable=False),
    )
    _name_rooms_teachers()


def _name_rooms_teachers() -> None:
    op.add_column("room", sa.Column("teacher", sa.String))
    op.create_index("ix_room_teacher", "room", ["teacher"])
    room = sa.table("room", sa.column("code"), sa.column("snapshot"), sa.column("teacher"))
    connection = op.get_bind()
    for code in connection.scalars(sa.select(room.c.code)).all():
        snapshot = connection.scalars(sa.select(room.c.snapshot).filter_by(code=code)).one()
        with suppress(msgspec.DecodeError):  # one spoiled room must not stop the upgrade
            teacher = msgspec.msgpack.decode(snapshot, type=_Snapshot).origin.teacher
            connection.execute(sa.update(room).filter_by(code=code).values(teacher=teacher))


class _Origin(msgspec.Struct):
    teacher: str | None = None


class _Snapshot(msgspec.Struct):
    origin: _Origin
