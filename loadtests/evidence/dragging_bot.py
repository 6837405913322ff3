"""A player alone in a room, who drags one tile for ever and never causes an urgent write."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from websockets import ConnectionClosed

from testbed.recording_bots import ITEMS, PATIENCE_SECONDS, open_room
from wordrace import bot
from wordrace.game.room import Room
from wordrace.modes.sentence.attempt import SentenceAttempt

DRAG_SECONDS = 0.2  # as often as the browser sends
_ROW = 500  # drag number n goes to (n % _ROW, n // _ROW), so a position tells which it was


class DraggingBot:
    def __init__(self, url: str, ticket: bot.Ticket) -> None:
        self._url = url
        self._ticket = ticket
        self.code = ticket.code
        self.taken: dict[int, float] = {}  # by when the server had each drag
        self.ticks: list[float] = []  # when each arrived
        self.connections = 1
        self.dragging = asyncio.Event()  # set by each drag that the server takes

    @classmethod
    async def in_new_room(cls, url: str, headers: Mapping[str, str] | None = None) -> "DraggingBot":
        items = ITEMS["sentence"][:1]
        return cls(
            url,
            await open_room(url, headers=headers, items=items, seconds=3600, countdown_seconds=0),
        )

    async def drag(self) -> None:
        """Until it is cancelled."""
        async with bot.connect(
            self._url, self.code, token=self._ticket.host_token, patience=PATIENCE_SECONDS
        ) as client:
            await client.send("start")
            while (await client.wait_for("round", "error"))["type"] == "error":
                await asyncio.sleep(DRAG_SECONDS)  # the database is slow
                await client.send("start")
            for number in count():
                with suppress(ConnectionClosed):
                    spot = [number % _ROW, number // _ROW]
                    await client.send("drag", round=1, tile=0, path=[spot], held=True)
                    await client.send("ping")
                await self._listen(client, number)

    def seconds_lost(self, stored: Room, killed_at: float) -> float:
        """How long before the kill the server had taken a drag that it did not store."""
        assert stored.live_round
        (run,) = stored.live_round.runs.values()
        assert isinstance(run.attempt, SentenceAttempt)
        x, y = run.attempt.spots[0]
        last = y * _ROW + x
        if last > max(self.taken, default=0) + _ROW:
            last = -1  # still where it was dealt
        return killed_at - min([killed_at, *(at for n, at in self.taken.items() if n > last)])

    async def _listen(self, client: bot.Client, number: int) -> None:
        """To the pong, which shows that the drag before it was handled, and until the next."""
        next_drag = asyncio.get_running_loop().time() + DRAG_SECONDS
        refused = False
        while (kind := await self._hear(client)) not in ("pong", "welcome"):
            refused |= kind == "error"
        if kind == "pong" and not refused:
            self.taken[number] = time.monotonic()
            self.dragging.set()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(next_drag):
                while True:
                    await self._hear(client)

    async def _hear(self, client: bot.Client) -> str:
        kind: str = (await client.receive())["type"]
        self.connections += kind == "welcome"
        if kind == "tick":
            self.ticks.append(time.monotonic())
        return kind
