"""The slow things that a room needs. Play goes on while they are fetched."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable, Iterable

from wordrace.game import announce
from wordrace.game.effects import AcceptedOrder
from wordrace.game.room import Room
from wordrace.live import metrics
from wordrace.live.supply import Supply
from wordrace.protocol.errors import Refused
from wordrace.store.database import StorageFailed

log = logging.getLogger(__name__)


class Errands:
    """Worked out from the room's state at each tick, so that a restart loses none."""

    def __init__(self, room: Room, supply: Supply, on_change: Callable[[], None]) -> None:
        self._room = room
        self._supply = supply
        self._on_change = on_change
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def run(self, accepted: Iterable[AcceptedOrder] = ()) -> None:
        if self._room.match.wanted:
            self._start("items", self._restock)

    def cancel(self) -> None:
        for task in self._running.values():
            task.cancel()

    def _start(self, name: Hashable, errand: Callable[[], Coroutine[None, None, None]]) -> None:
        if name not in self._running:
            self._running[name] = asyncio.create_task(self._guarded(name, errand))

    async def _guarded(
        self, name: Hashable, errand: Callable[[], Coroutine[None, None, None]]
    ) -> None:
        try:
            await errand()
            self._on_change()
        except StorageFailed:
            pass  # the next tick tries again
        except Exception:
            log.exception("A room's errand failed.")
            metrics.FAULTS.inc()
        finally:
            del self._running[name]

    async def _restock(self) -> None:
        room, match = self._room, self._room.match
        count = match.wanted
        try:
            items = await self._supply.items(room, count)
        except Refused:
            items = []  # its deck was deleted or emptied, so the match is shorter
        if room.match is match and match.wanted:
            match.stock(items, asked_for=count)
            room.commit()
            announce.phase(room)
