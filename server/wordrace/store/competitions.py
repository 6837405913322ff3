"""Classes, groups and events, and the rooms that count for them."""

import time
from collections.abc import Sequence
from secrets import token_hex
from typing import Any, Literal

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from wordrace.protocol.rules import HOMEWORK
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, MeetingRow

Kind = Literal["class", "group", "event"]


def new(kind: Kind, name: str, teacher: str | None, **columns: Any) -> CompetitionRow:
    """For the caller to add, in the transaction in which it checks its limits."""
    now = time.time()
    return CompetitionRow(
        id=token_hex(8),
        kind=kind,
        name=name,
        teacher=teacher,
        created_at=now,
        used_at=now,
        **columns,
    )


def new_meeting(competition_id: str, host: str, room_code: str, **columns: Any) -> MeetingRow:
    return MeetingRow(
        id=token_hex(8),
        competition_id=competition_id,
        host=host,
        room_code=room_code,
        created_at=time.time(),
        **columns,
    )


async def with_id(database: Database, competition_id: str) -> CompetitionRow | None:
    if not competition_id.isalnum():  # PostgreSQL fails on a NUL
        return None
    async with database.reading() as session:
        return await session.get(CompetitionRow, competition_id)


async def find(database: Database, kind: Kind, competition_id: str) -> CompetitionRow | None:
    found = await with_id(database, competition_id)
    return found if found and found.kind == kind else None


async def names_of(database: Database, teacher: str) -> Sequence[tuple[str, str, str]]:
    """The id, kind and name of each of a teacher's, the newest first."""
    query = select(CompetitionRow.id, CompetitionRow.kind, CompetitionRow.name)
    query = query.filter_by(teacher=teacher).order_by(col(CompetitionRow.created_at).desc())
    async with database.reading() as session:
        return (await session.exec(query)).all()


async def meetings(database: Database, competition_id: str) -> Sequence[MeetingRow]:
    """The earliest first, voided ones too."""
    query = select(MeetingRow).filter_by(competition_id=competition_id)
    async with database.reading() as session:
        return (await session.exec(query.order_by(col(MeetingRow.created_at)))).all()


def matches_of(competition: CompetitionRow) -> ColumnElement[bool]:
    """All that were played for it, whether or not they count."""
    if competition.kind == "class":
        return col(MatchRow.class_id) == competition.id
    hosts = select(MeetingRow.host).filter_by(competition_id=competition.id)
    return col(MatchRow.host).in_(hosts)


def counting_for(competition: CompetitionRow, *, final: bool = False) -> ColumnElement[bool]:
    """A review counts for a class, which it is a lesson of. Elsewhere it would repeat items."""
    if competition.kind == "class":
        voided = select(MeetingRow.host).filter_by(voided=True)
        in_lessons = matches_of(competition) & (col(MatchRow.kind) != HOMEWORK)
        return in_lessons & col(MatchRow.host).not_in(voided)
    hosts = select(MeetingRow.host).filter_by(
        competition_id=competition.id, voided=False, final=final
    )
    return col(MatchRow.host).in_(hosts) & ~col(MatchRow.review)
