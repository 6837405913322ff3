"""Deletes results for good: from their tables, from rooms' snapshots, and from SQLite's files."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import ColumnElement, delete
from sqlmodel import col, select
from sqlmodel.ext.asyncio.session import AsyncSession

from wordrace.store.database import Database
from wordrace.store.matches import occupancy
from wordrace.store.tables import ClassRow, MatchRow, RoomRow

READERS_WAIT_SECONDS = 0.5  # writers wait too, so not for long


async def erase_match(database: Database, match_id: str) -> list[str]:
    """Returns the codes of the rooms that went with it."""
    async with database.writing() as session:
        return await _erase(session, col(MatchRow.id) == match_id)


async def erase_class(database: Database, class_id: str) -> list[str]:
    """With its matches. Returns the codes of the rooms that went with them."""
    async with database.writing() as session:
        codes = await _erase(session, col(MatchRow.class_id) == class_id, class_id)
        await session.exec(delete(ClassRow).where(col(ClassRow.id) == class_id))
        return codes


async def empty_log(database: Database) -> None:
    """SQLite's write-ahead log holds rows' earlier versions until it is emptied."""
    if database.file:
        await asyncio.to_thread(_truncate_log, database.file)


async def _erase(
    session: AsyncSession, matches: ColumnElement[bool], class_id: str | None = None
) -> list[str]:
    # Without its row a room cannot be saved, on any node, so it cannot write its match again.
    played_in = col(RoomRow.code).in_(select(MatchRow.room_code).where(matches))
    in_order = select(RoomRow).where(played_in).order_by(RoomRow.code)  # as a save locks them
    rooms = (await session.exec(in_order.with_for_update())).all()
    match_ids = set(await session.exec(select(MatchRow.id).where(matches)))
    codes = []
    for room in rooms:
        now = occupancy(room.snapshot)
        if now.match.id in match_ids or (class_id and now.origin.class_id == class_id):
            codes.append(room.code)
    await session.exec(delete(RoomRow).where(col(RoomRow.code).in_(codes)))
    await session.exec(delete(MatchRow).where(matches))
    return codes


def _truncate_log(file: Path) -> None:
    # The rows are gone either way, and a log that is busy now is overwritten as play goes on.
    with (
        suppress(sqlite3.OperationalError),
        closing(sqlite3.connect(file, timeout=READERS_WAIT_SECONDS)) as connection,
    ):
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
