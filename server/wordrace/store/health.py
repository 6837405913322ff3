"""Whether the database takes writes, which with no room in play nothing else would find out."""

import shutil
import time
from secrets import token_hex

from wordrace.store.database import Database, StorageFailed
from wordrace.store.tables import NodeRow

TRIAL_SECONDS = 1  # anyone may ask, so a sound database is written to no more often
MIN_FREE_BYTES = 1_000_000


async def takes_writes(database: Database) -> bool:
    if database.write_failed or time.monotonic() > database.tried_at + TRIAL_SECONDS:
        database.tried_at = time.monotonic()
        trial = NodeRow(id=token_hex(8), address="", spare=0, lease_until=0)
        try:
            async with database.writing() as session:
                session.add(trial)
                await session.flush()
                await session.delete(trial)
        except StorageFailed:
            return False
        database.write_failed = False
    try:
        # On a full disk the trial may still fit, into space that SQLite's log already has.
        return not database.disk or shutil.disk_usage(database.disk.path).free >= MIN_FREE_BYTES
    except OSError:
        return False
