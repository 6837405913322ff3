"""Whether a database that has refused a write takes them again."""

from secrets import token_hex

from wordrace.store.database import Database, StorageFailed
from wordrace.store.tables import NodeRow


async def takes_writes(database: Database) -> bool:
    """After a failure it tries one, since with no room in play nothing else would."""
    if not database.write_failed:
        return True
    trial = NodeRow(id=token_hex(8), address="", spare=0, lease_until=0)
    try:
        async with database.writing() as session:
            session.add(trial)
            await session.flush()
            await session.delete(trial)
    except StorageFailed:
        return False
    database.write_failed = False
    return True
