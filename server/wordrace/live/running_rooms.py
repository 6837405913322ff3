"""Lets a request reach the rooms that this node runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from wordrace.game.room import Room
from wordrace.live.directory import Directory
from wordrace.live.refusals import room_moved

PATIENCE_SECONDS = 5  # a room that stops before it has saved never says so


@dataclass(frozen=True)
class RunningRooms:
    directory: Directory

    async def change(self, code: str, step: Callable[[Room], None]) -> bool:
        if (actor := self.directory.actors.get(code)) is None:
            return False
        stored = asyncio.Event()
        actor.change(step)
        actor.after_sending(stored.set)
        with suppress(TimeoutError):
            await asyncio.wait_for(stored.wait(), PATIENCE_SECONDS)
        return stored.is_set()

    def reload(self, code: str) -> None:
        """Its stored state has changed. On another node, a room finds out within seconds."""
        if actor := self.directory.actors.get(code):
            actor.stop(room_moved())
