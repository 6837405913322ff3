"""What a node does unasked: it clears away what has had its time, and watches its file."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from wordrace.live.directory import Directory
from wordrace.protocol.errors import Refused
from wordrace.school.ghosts import dares
from wordrace.settings import Settings
from wordrace.store import backups, erasing, past_answers, publishing
from wordrace.store.database import Database, StorageFailed
from wordrace.store.retention import DAY, Calendar

TIDY_SECONDS = 600
WATCH_SECONDS = 1
SCHOOL_YEAR_DAYS = 365  # homework and review schedules are kept this long after their last use
COPY_SECONDS = 30 * DAY - TIDY_SECONDS  # so that an automatic copy is gone within 30 days

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    settings: Settings, database: Database, directory: Directory
) -> AsyncIterator[None]:
    longest_kept = max(settings.room_hours * 3600, _homework_seconds(settings), COPY_SECONDS)
    calendar = await Calendar.load(database, longest_kept)
    tasks = [asyncio.create_task(_tidy(settings, database, directory, calendar))]
    if database.disk:
        tasks.append(asyncio.create_task(_watch(database)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        if database.disk:  # a write also puts back a file that has only just vanished
            with suppress(StorageFailed):
                await calendar.save(database)


def close_rooms(directory: Directory, farewell: str, codes: Iterable[str]) -> None:
    """A room on another node stops by itself, when that node finds its row gone."""
    for code in codes:
        if actor := directory.actors.get(code):
            actor.stop(Refused("room_closed", farewell))


async def _tidy(
    settings: Settings, database: Database, directory: Directory, calendar: Calendar
) -> None:
    room_seconds, result_seconds = settings.room_hours * 3600, settings.result_days * DAY
    on_closed = partial(close_rooms, directory, "This room was not used, and has closed.")
    while True:
        if disk := database.disk:  # first, since it makes space on a full disk
            with _logged("Old copies of the database were not cleared away."):
                made_before = calendar.cutoff(COPY_SECONDS)
                await asyncio.to_thread(backups.expire_automatic_copies, disk.path, made_before)
                await asyncio.to_thread(backups.clear_partial_copies, disk.path.parent)
        with _logged("Old rooms and results were not cleared away."):
            await calendar.save(database)
            await erasing.expire_rooms(database, calendar.cutoff(room_seconds), on_closed)
            await erasing.expire_matches(database, calendar.cutoff(result_seconds))
            await dares.expire(database, calendar.cutoff(dares.DARE_DAYS * DAY))
            unused_since = calendar.cutoff(_homework_seconds(settings))
            await erasing.expire_assignments(database, unused_since, on_closed)
            await past_answers.expire(database, unused_since)
            await erasing.expire_rosters(database, calendar.cutoff(result_seconds))
            await erasing.expire_groups(database, calendar.cutoff(result_seconds), on_closed)
            await erasing.expire_rulings(database, calendar.cutoff(result_seconds))
            await publishing.remove_abandoned(database, calendar.cutoff)
            await database.empty_log()  # also of what was deleted just before a kill
        await asyncio.sleep(min(TIDY_SECONDS, room_seconds, result_seconds))


def _homework_seconds(settings: Settings) -> float:
    return max(settings.result_days, SCHOOL_YEAR_DAYS) * DAY


async def _watch(database: Database) -> None:
    failing = False
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        try:
            await database.look_after()
            failing = False
        except (StorageFailed, OSError) as error:
            if not failing:
                log.error("The database's file is gone, and cannot be written anew. %s", error)
            failing = True


@contextmanager
def _logged(failure: str) -> Iterator[None]:
    try:
        yield
    except (StorageFailed, OSError) as error:
        log.warning("%s %s", failure, error)
    except Exception:  # the next turn may do better
        log.exception(failure)
