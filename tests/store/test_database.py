import asyncio
import threading
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import Pool, event

from tests.store.opening import migrated
from wordrace.store import health, rooms
from wordrace.store.database import StorageFailed
from wordrace.store.migrate import open_database
from wordrace.store.results import Owners

pytestmark = pytest.mark.anyio


@pytest.fixture
async def sqlite(tmp_path):
    """As if SQLite had been built not to overwrite what it deletes, which Debian's does."""

    def forgetful(connection, _record):
        connection.cursor().execute("PRAGMA secure_delete = OFF")

    event.listen(Pool, "connect", forgetful)
    opened = await open_database(migrated(tmp_path / "wordrace.sqlite3"))
    yield opened
    await opened.close()
    event.remove(Pool, "connect", forgetful)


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


async def test_a_save_does_not_queue_behind_a_rush_of_other_writes(database):
    await rooms.create(database, "CDFHJK", b"")
    rush = [asyncio.create_task(rooms.create(database, f"R{n}", b"")) for n in range(60)]
    await asyncio.sleep(0)
    saved = rooms.Checkpoint("CDFHJK", rooms.FIRST_EPOCH, b"", Owners("host", None, None), [])
    assert await rooms.save(database, [saved]) == {"CDFHJK"}
    went_first = sum(write.done() for write in rush)
    assert all(await asyncio.gather(*rush))
    assert went_first < len(rush) / 2


async def test_health_finds_out_by_itself_that_writes_fail_and_that_they_work_again(database):
    async def execute(statement):
        async with database.writing() as session:
            await (await session.connection()).exec_driver_sql(statement)

    await execute("ALTER TABLE node RENAME TO unwritable")
    assert not await health.takes_writes(database)
    await execute("ALTER TABLE unwritable RENAME TO node")
    assert await health.takes_writes(database)


async def test_a_whole_write_needs_no_turn_of_the_event_loop_between_statements(sqlite):
    done = threading.Event()

    def work(connection):
        for _ in range(200):
            connection.exec_driver_sql("DELETE FROM node")
        done.set()

    writing = asyncio.create_task(sqlite.write_whole(work))
    await asyncio.sleep(0)
    assert done.wait(20)
    await writing


async def test_both_ways_of_writing_overwrite_what_they_delete(sqlite):
    def overwrites(connection):
        return connection.exec_driver_sql("PRAGMA secure_delete").scalar()

    assert await sqlite.write_whole(overwrites)
    async with sqlite.writing() as session:
        assert await (await session.connection()).run_sync(overwrites)


async def test_a_whole_write_reaches_a_database_in_memory():
    async with AsyncExitStack() as stack:
        database = await open_database(":memory:")
        stack.push_async_callback(database.close)
        await rooms.create(database, "CDFHJK", b"")
        await database.write_whole(
            lambda connection: connection.exec_driver_sql("DELETE FROM room")
        )
        assert await rooms.claim(database, "CDFHJK") is None


async def test_a_whole_write_that_fails_says_so_and_stores_nothing(database):
    def work(connection):
        connection.exec_driver_sql("DELETE FROM room")
        connection.exec_driver_sql("DELETE FROM nowhere")

    await rooms.create(database, "CDFHJK", b"")
    with pytest.raises(StorageFailed):
        await database.write_whole(work)
    assert database.write_failed
    assert await rooms.claim(database, "CDFHJK")


async def test_a_commit_reaches_the_drive_itself(sqlite):
    def syncing(connection):
        pragmas = ("synchronous", "fullfsync")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]

    assert await sqlite.write_whole(syncing) == [2, 1]
