import asyncio
from contextlib import AsyncExitStack

import pytest

from wordrace.store import health, rooms
from wordrace.store.database import StorageFailed

pytestmark = pytest.mark.anyio


async def test_a_write_does_not_queue_behind_a_rush_of_reads(database):
    release = asyncio.Event()

    async def read():
        async with database.reading() as session:
            await session.connection()
            await release.wait()

    async with asyncio.TaskGroup() as tasks, AsyncExitStack() as stack:
        stack.callback(release.set)
        for _ in range(50):
            tasks.create_task(read())
        await asyncio.sleep(0)
        async with asyncio.timeout(20):
            assert await rooms.create(database, "CDFHJK", b"")


async def test_health_shows_a_failed_write_until_one_succeeds(database):
    async def execute(statement):
        async with database.writing() as session:
            await (await session.connection()).exec_driver_sql(statement)

    await execute("ALTER TABLE node RENAME TO unwritable")
    assert await health.takes_writes(database)  # nothing has failed, so nothing is tried
    with pytest.raises(StorageFailed):
        await execute("DELETE FROM node")
    assert not await health.takes_writes(database)
    await execute("ALTER TABLE unwritable RENAME TO node")
    assert await health.takes_writes(database)
