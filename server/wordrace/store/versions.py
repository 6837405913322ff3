"""Which version of something stored is current, by one query a second for all of a node's rooms."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from wordrace.store.database import StorageFailed

LOOK_SECONDS = 1


class Versions:
    def __init__(self, look_up: Callable[[Collection[str]], Awaitable[dict[str, str]]]) -> None:
        self._look_up = look_up
        self._known: dict[str, str] = {}
        self._asked: set[str] = set()
        self._looked_at = 0.0
        self._looking: asyncio.Task[None] | None = None

    def of(self, name: str) -> str | None:
        """Nothing until it has been looked up."""
        self._asked.add(name)
        if self._looking is None and time.monotonic() - self._looked_at >= LOOK_SECONDS:
            self._looking = asyncio.create_task(self._look())
        return self._known.get(name)

    def forget(self, name: str) -> None:
        self._known.pop(name, None)

    async def _look(self) -> None:
        asked, self._asked = self._asked, set()
        try:
            with suppress(StorageFailed):
                self._known = await self._look_up(asked)
        finally:
            self._looked_at, self._looking = time.monotonic(), None
