"""Writes changed rooms in batches, one transaction for all, off the tick's path."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from weakref import WeakKeyDictionary

from wordrace.live import metrics
from wordrace.live.load import Load
from wordrace.live.refusals import room_moved
from wordrace.live.room.actor import RoomActor
from wordrace.store import rooms
from wordrace.store.database import Database, StorageFailed

# What nobody waits for is stored once it is this old, with the next batch. Together with the write
# itself, these two stay under the second of dragging that a kill may lose.
DUE_SECONDS = 0.75
BATCH_SECONDS = 0.1
BUSY_REST_SECONDS = 0.1  # between writes near the limit: a transaction costs as much as a tick
RETRY_SECONDS = 0.5
STALLED_AFTER_SECONDS = 2
AT_ONCE = -math.inf

log = logging.getLogger(__name__)


class Saver:
    def __init__(self, database: Database, load: Load) -> None:
        self.leased_until = math.inf  # monotonic; after it, the rooms may be another node's
        self._database = database
        self._load = load
        self._changed: dict[RoomActor, float] = {}  # and when each is due
        self._taken_at: WeakKeyDictionary[RoomActor, float] = WeakKeyDictionary()
        self._writing: set[RoomActor] = set()
        self._urgent = asyncio.Event()
        self._writing_since = math.inf
        self._failing = False
        self._stopping = False

    @property
    def stalled(self) -> bool:
        # Not by the wall clock: pausing rooms for a busy event loop would make it busier still.
        overdue = self._load.attentive_seconds > self._writing_since + STALLED_AFTER_SECONDS
        return self._failing or overdue or time.monotonic() > self.leased_until

    def save(self, actor: RoomActor, *, urgently: bool) -> None:
        if urgently:
            self._changed[actor] = AT_ONCE
            self._urgent.set()
        elif actor not in self._changed:
            self._changed[actor] = self._taken_at.get(actor, AT_ONCE) + DUE_SECONDS

    def forget(self, actor: RoomActor) -> None:
        self._changed.pop(actor, None)
        self._writing.discard(actor)  # or a write that fails would be tried again

    def owes(self, actor: RoomActor) -> bool:
        return actor in self._changed or actor in self._writing

    def stop(self) -> None:
        """`run` writes what is left, once, and returns."""
        self._stopping = True
        self._urgent.set()

    async def run(self) -> None:
        while not self._stopping:
            with suppress(TimeoutError):
                async with asyncio.timeout(BATCH_SECONDS):
                    await self._urgent.wait()
            self._urgent.clear()
            await self._flush()
            if self._failing and not self._stopping:
                await asyncio.sleep(RETRY_SECONDS)
            elif self._load.near_limit:
                await asyncio.sleep(BUSY_REST_SECONDS)
        await self._flush()

    async def _flush(self) -> None:
        started = time.monotonic()
        due = [actor for actor, at in self._changed.items() if at <= started or self._stopping]
        if not due:
            return
        for actor in due:
            del self._changed[actor]
            self._taken_at[actor] = started
        self._writing, self._writing_since = set(due), self._load.attentive_seconds
        try:
            await self._write(due)
        except StorageFailed as error:
            metrics.WRITE_FAILURES.inc()
            if not self._failing:
                log.error("Rooms are paused. %s", error)
            self._failing = True
            self._changed |= dict.fromkeys(self._writing, AT_ONCE)
        else:
            metrics.WRITE_LATENCY.observe(time.monotonic() - started)
            if self._failing:
                log.info("The database is back, and rooms resume.")
            self._failing = False
        finally:
            self._writing, self._writing_since = set(), math.inf

    async def _write(self, actors: list[RoomActor]) -> None:
        try:
            for actor in actors:
                actor.catch_up()
            checkpoints = [actor.journal.checkpoint() for actor in actors]
            stored = await rooms.save(self._database, checkpoints)
        except StorageFailed:
            raise
        except Exception:
            # One room that cannot be stored must not take its batch with it.
            if len(actors) == 1:
                actors[0].fail()
                return
            for actor in actors:
                await self._write([actor])
            return
        for actor in actors:
            if actor.room.code in stored:
                actor.journal.stored()
            else:
                actor.stop(room_moved())
