"""Removes the last traces of deleted names from an SQLite file.

SQLite overwrites a deleted row, but not the copy that an earlier rearranging of a page may have
left in that page's free space. It does overwrite a page that becomes empty. So the rows that stay
are moved to fresh pages, a few at a time: VACUUM would do it too, but would pause every room.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from wordrace.store.database import BREATH_SECONDS, Database, StorageFailed
from wordrace.store.retention import DAY

# The tables that hold names
ROWS_AT_ONCE = {
    "entrant": 2000,
    "member": 2000,
    "meeting": 2000,
    "room": 25,
    "competition": 25,
    "attempt": 100,
}
REST_FACTOR = 10  # times as long as it worked, however often someone deletes

log = logging.getLogger(__name__)


async def keep_scrubbing(database: Database) -> None:
    """After someone deletes, daily for what has expired, and at start in case of a kill."""
    while True:
        database.erased.clear()
        began = time.monotonic()
        try:
            await scrub(database)
        except StorageFailed as error:
            log.warning("Traces of deleted rows were not cleared away. %s", error)
        await asyncio.sleep((time.monotonic() - began) * REST_FACTOR)
        with suppress(TimeoutError):
            async with asyncio.timeout(DAY):
                await database.erased.wait()


async def scrub(database: Database) -> None:
    for table in ROWS_AT_ONCE:
        last = await database.write_whole(partial(_last_rowid, table))
        moved = last
        while last and moved:
            moved = await database.write_whole(partial(_move_to_end, table, last))
            await asyncio.sleep(BREATH_SECONDS)
    await database.empty_log()


def _last_rowid(table: str, connection: Connection) -> int | None:
    return connection.exec_driver_sql(f"SELECT max(rowid) FROM {table}").scalar()


def _move_to_end(table: str, last: int, connection: Connection) -> int:
    """The first rows that have not been moved yet. Returns how many there were."""
    span = f"(SELECT max(rowid) FROM {table}) - (SELECT min(rowid) FROM {table}) + 1"
    first = f"SELECT rowid FROM {table} WHERE rowid <= ? ORDER BY rowid LIMIT ?"
    statement = f"UPDATE {table} SET rowid = rowid + {span} WHERE rowid IN ({first})"
    return connection.exec_driver_sql(statement, (last, ROWS_AT_ONCE[table])).rowcount
