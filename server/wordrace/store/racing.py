"""The sentences that classes are racing at this moment, which the library does not show."""

import time
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, insert
from sqlmodel import col, select

from wordrace.protocol.settings import MAX_SECONDS
from wordrace.store.database import Database
from wordrace.store.tables import RacingRow


def write(connection: Connection, by_room: Mapping[str, Collection[int]]) -> None:
    if not by_room:
        return
    connection.execute(delete(RacingRow).where(col(RacingRow.code).in_(by_room)))
    until = time.time() + MAX_SECONDS  # for a room that is left in mid-round
    rows = [
        {"code": code, "key": key, "until": until} for code, keys in by_room.items() for key in keys
    ]
    if rows:
        connection.execute(insert(RacingRow), rows)


async def keys(database: Database) -> set[int]:
    async with database.reading() as session:
        return set(await session.exec(select(RacingRow.key).where(RacingRow.until > time.time())))
