"""One server process: its parts, put together, started and stopped."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from wordrace.language.school import is_rude_name
from wordrace.live import starter
from wordrace.live.directory import Directory
from wordrace.live.saver import Saver
from wordrace.live.supply import Supply
from wordrace.live.throttles import Throttles
from wordrace.settings import Settings
from wordrace.store import publishing, results, rooms
from wordrace.store.database import Database, StorageFailed
from wordrace.store.migrate import open_database

TIDY_SECONDS = 600

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Node:
    settings: Settings
    database: Database
    saver: Saver
    directory: Directory
    throttles: Throttles


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        database = await open_database(settings.database)
        stack.push_async_callback(database.close)
        await starter.install(database)
        is_rude_name("")  # reads its lists now, not at the first join

        saver = Saver(database)
        directory = Directory(settings, database, saver, Supply(database))
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        tasks.create_task(saver.run())
        stack.callback(saver.stop)
        stack.callback(directory.stop_all)
        stack.callback(tasks.create_task(_tidy(settings, database)).cancel)
        yield Node(settings, database, saver, directory, Throttles())


async def _tidy(settings: Settings, database: Database) -> None:
    room_seconds, result_seconds = settings.room_hours * 3600, settings.result_days * 86400
    while True:
        try:
            await rooms.expire(database, unused_since=time.time() - room_seconds)
            await results.expire(database, played_before=time.time() - result_seconds)
            await publishing.remove_abandoned(database)
        except StorageFailed as error:
            log.warning("Old rooms and results were not cleared away. %s", error)
        await asyncio.sleep(min(TIDY_SECONDS, room_seconds, result_seconds))
