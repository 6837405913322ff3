"""Keeps this node's lease, and lets go of the rooms that are no longer its own."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from wordrace.live.directory import Directory
from wordrace.live.refusals import room_moved
from wordrace.live.saver import Saver
from wordrace.settings import Settings
from wordrace.store import nodes
from wordrace.store.database import Database, StorageFailed

LEASE_SECONDS = 4  # a dead node's rooms wait this long at most
RENEW_SECONDS = 1
RETRY_SECONDS = 0.25
AUDIT_SECONDS = 5  # a room in play finds out sooner, at its next save
LEAVE_SECONDS = 2

log = logging.getLogger(__name__)


def address_of_node(settings: Settings) -> str:
    return f"{settings.node_host}:{settings.port}"


@asynccontextmanager
async def held(
    settings: Settings, node: str, directory: Directory, saver: Saver
) -> AsyncIterator[None]:
    # A connection of its own, so that a rush of joins cannot cost the node its rooms.
    database = Database(settings.database, node)
    lease = Lease(database, node, address_of_node(settings), directory, saver)
    try:
        await lease.take()
        keeping = asyncio.create_task(lease.keep())
        try:
            yield
        finally:
            lease.stop()
            with suppress(TimeoutError):  # then it runs out by itself
                await asyncio.wait_for(keeping, LEAVE_SECONDS)
    finally:
        await database.close()


class Lease:
    """It only spares clients a wait on a dead node. What keeps writes safe is a room's epoch."""

    def __init__(
        self, database: Database, node: str, address: str, directory: Directory, saver: Saver
    ) -> None:
        self._database = database
        self._node = node
        self._address = address
        self._directory = directory
        self._saver = saver
        self._audit_due = 0.0
        self._stopping = asyncio.Event()

    async def take(self) -> None:
        await nodes.make_way(self._database, self._address)
        await self._renew()

    async def keep(self) -> None:
        """Until stopped, and then gives it up."""
        failing = False
        while not await self._stops_within(RETRY_SECONDS if failing else RENEW_SECONDS):
            try:
                await self._renew()
                failing = False
            except StorageFailed as error:
                if not failing:
                    log.warning("This node's lease was not renewed. %s", error)
                failing = True
            except Exception:  # a node that stopped renewing would stay paused for good
                log.exception("This node's lease was not renewed.")
        with suppress(StorageFailed):
            await nodes.leave(self._database, self._node)

    def stop(self) -> None:
        self._stopping.set()

    async def _stops_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)
        return self._stopping.is_set()

    async def _renew(self) -> None:
        asked = time.monotonic()  # before the database reads its clock, so ours runs out first
        spare = self._directory.spare
        await nodes.renew(self._database, self._node, self._address, spare, LEASE_SECONDS)
        if time.monotonic() > min(self._saver.leased_until, self._audit_due):
            await self._stop_lost_rooms()
            self._audit_due = asked + AUDIT_SECONDS
        self._saver.leased_until = asked + LEASE_SECONDS

    async def _stop_lost_rooms(self) -> None:
        """They were taken while the lease had lapsed, or deleted through another node."""
        actors = dict(self._directory.actors)
        if not actors:
            return
        for code in actors.keys() - await nodes.kept(self._database, self._node, list(actors)):
            actors[code].stop(room_moved())
