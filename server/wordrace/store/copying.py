"""Copies an SQLite installation into PostgreSQL."""

from collections import Counter

from sqlalchemy import Table, delete, insert, select
from sqlalchemy.exc import DataError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlmodel import SQLModel, col

from wordrace.store import nodes
from wordrace.store.database import Database, StorageFailed
from wordrace.store.tables import CalendarRow, DeckRow, NodeRow

BATCH_ROWS = 2000


async def copy(source: Database, target: Database) -> Counter[str]:
    """All of it as of one moment, or nothing. Returns how many rows each table had."""
    if await nodes.live(target):
        raise StorageFailed("Nodes are running on that database. Stop them first.")
    tables = [own for own in SQLModel.metadata.sorted_tables if own.name != NodeRow.__tablename__]
    copied: Counter[str] = Counter()
    async with source.reading() as reading, target.writing(lock="decks") as writing:
        old, new = await reading.connection(), await writing.connection()
        # A node that was started to try the database out has left these there.
        await new.execute(delete(CalendarRow))
        await new.execute(delete(DeckRow).where(col(DeckRow.bundled).is_not(None)))
        for table in tables:
            if (await new.execute(select(table).limit(1))).first():
                raise StorageFailed("That database is in use already. Copy into an empty one.")
        for table in tables:
            copied[table.name] = await _copy_table(table, old, new)
    return copied


async def _copy_table(table: Table, old: AsyncConnection, new: AsyncConnection) -> int:
    count = 0
    async with old.stream(select(table)) as result:
        async for rows in result.mappings().partitions(BATCH_ROWS):
            try:
                await new.execute(insert(table), list(map(dict, rows)))
            except (DataError, IntegrityError):
                message = f"PostgreSQL refused a row of “{table.name}”. Nothing was copied."
                raise StorageFailed(message) from None
            count += len(rows)
    return count
