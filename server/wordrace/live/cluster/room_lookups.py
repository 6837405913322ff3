"""Where rooms are. A class asks all at once when its node goes, and shares one query."""

import asyncio
from collections.abc import Sequence
from functools import partial

from wordrace.store import nodes
from wordrace.store.database import Database
from wordrace.store.tables import NodeRow

KEPT_SECONDS = 0.1  # a stale answer costs a client one more try

# The room's owner if it has one, and otherwise the nodes that could take it.
Whereabouts = NodeRow | Sequence[NodeRow]


class RoomLookups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: dict[str, asyncio.Task[Whereabouts]] = {}

    async def of(self, code: str) -> Whereabouts:
        if code not in self._recent:
            self._recent[code] = asyncio.create_task(self._ask(code))
            self._recent[code].add_done_callback(partial(self._forget_soon, code))
        return await asyncio.shield(self._recent[code])

    async def _ask(self, code: str) -> Whereabouts:
        return await nodes.owner_of(self._database, code) or await nodes.live(self._database)

    def _forget_soon(self, code: str, _task: object) -> None:
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._recent.pop, code)
