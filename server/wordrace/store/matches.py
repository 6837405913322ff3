"""Finds stored matches. A key is the digest of a teacher key or of a host token."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import msgspec
from sqlalchemy import Text, and_, cast, func, update
from sqlalchemy import select as select_columns
from sqlmodel import col, select

from wordrace.game.room import Host, Origin
from wordrace.store.database import Database
from wordrace.store.tables import EntrantRow, MatchRow, ResultRow, RoomRow

PAGE_SIZE = 50
_ROWS_AT_ONCE = 2000  # between them, rooms get their turn


class Listed(msgspec.Struct):
    id: str
    room: str
    kind: str
    mode: str
    language: str
    played_at: float
    finished: bool
    review: bool
    class_id: str | None
    pupils: int
    rounds: int


class Result(NamedTuple):
    """One pupil's round. `parts` stays JSON, to be decoded off the event loop."""

    round: int
    seat: str
    mode: str
    answer: str
    place: int | None
    seconds: float | None
    points: int
    parts: str


@dataclass(frozen=True, slots=True)
class Played:
    """A match's rounds that are over, without bots and removed pupils."""

    entrants: Sequence[EntrantRow] = ()
    results: Sequence[Result] = ()


class _Identified(msgspec.Struct):
    id: str


class Occupancy(msgspec.Struct):
    """Whose a stored room is and what it plays, read without taking the room from its owner."""

    host: Host
    origin: Origin
    match: _Identified


occupancy = msgspec.msgpack.Decoder(Occupancy).decode


async def of_teacher(database: Database, teacher: str, before: float) -> list[Listed]:
    """A page of them, the newest first."""
    pupils = select(func.count()).where(EntrantRow.match_id == MatchRow.id)
    # As in its report: a skipped round, or one that no listed pupil was in, does not count.
    entered = and_(
        col(EntrantRow.match_id) == ResultRow.match_id, col(EntrantRow.seat) == ResultRow.seat
    )
    rounds = (
        select(func.count(col(ResultRow.round).distinct()))
        .join(EntrantRow, entered)
        .where(ResultRow.match_id == MatchRow.id)
    )
    query = (
        select(MatchRow, pupils.scalar_subquery(), rounds.scalar_subquery())
        .where(MatchRow.teacher == teacher, MatchRow.played_at < before)
        .order_by(col(MatchRow.played_at).desc())
        .limit(PAGE_SIZE)
    )
    async with database.reading() as session:
        rows = (await session.exec(query)).all()
    return [listed(match, pupils, rounds) for match, pupils, rounds in rows]


def listed(match: MatchRow, pupils: int, rounds: int) -> Listed:
    return Listed(
        id=match.id,
        room=match.room_code,
        kind=match.kind,
        mode=match.mode,
        language=match.language,
        played_at=match.played_at,
        finished=match.finished,
        review=match.review,
        class_id=match.class_id,
        pupils=pupils,
        rounds=rounds,
    )


async def find(database: Database, match_id: str, key: str) -> MatchRow | None:
    if not match_id.isalnum():  # PostgreSQL fails on a NUL
        return None
    async with database.reading() as session:
        match = await session.get(MatchRow, match_id)
    return match if match and key in (match.host, match.teacher) else None


async def latest_in_room(database: Database, code: str, host: str) -> MatchRow | None:
    query = select(MatchRow).where(MatchRow.room_code == code, MatchRow.host == host)
    async with database.reading() as session:
        return (await session.exec(query.order_by(col(MatchRow.played_at).desc()))).first()


async def hosts_room(database: Database, code: str, host: str) -> bool:
    async with database.reading() as session:
        room = await session.get(RoomRow, code)
    return room is not None and occupancy(room.snapshot).host.token == host


async def played(database: Database, match_id: str) -> Played:
    entrants = select(EntrantRow).where(EntrantRow.match_id == match_id)
    columns = [getattr(ResultRow, name) for name in Result._fields if name != "parts"]
    results = (
        select_columns(*columns, cast(col(ResultRow.parts), Text))
        .where(col(ResultRow.match_id) == match_id)
        .order_by(col(ResultRow.round))
    )
    async with database.reading() as session:
        if not database.file:  # as in SQLite, both queries must see the same rounds
            await session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
        ranked = (await session.exec(entrants.order_by(col(EntrantRow.rank)))).all()
        seats = {entrant.seat for entrant in ranked}
        batches = (await session.stream(results)).partitions(_ROWS_AT_ONCE)
        kept = [Result._make(row) async for some in batches for row in some if row.seat in seats]
    return Played(ranked, kept)


async def assign(database: Database, match: MatchRow, class_id: str | None) -> None:
    """Its reviews go with it, unless the teacher has filed them elsewhere."""
    later = (
        select(MatchRow.id, MatchRow.review, MatchRow.class_id)
        .where(MatchRow.room_code == match.room_code, MatchRow.host == match.host)
        .where(MatchRow.played_at > match.played_at)
        .order_by(col(MatchRow.played_at))
    )
    async with database.writing() as session:
        reviews = takewhile(lambda row: row[1], (await session.exec(later)).all())
        moved = [match.id, *(id_ for id_, _, filed in reviews if filed == match.class_id)]
        await session.exec(
            update(MatchRow).where(col(MatchRow.id).in_(moved)).values(class_id=class_id)
        )
