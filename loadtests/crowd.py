"""Rooms full of visitors, who drag on a schedule that waits for no reply."""

import asyncio
from collections.abc import Iterable
from itertools import count
from random import Random
from time import monotonic

from loadtests import script
from loadtests.dialects import Dialect
from loadtests.tally import TICK_SECONDS, Beat, Tally
from loadtests.visitor import Visitor

CLASS_SIZE = 30
ROUND_SECONDS = 30
SLOTS = 100  # players are spread evenly over the time between two frames
SLOT_SECONDS = 1 / script.FRAMES_A_SECOND / SLOTS
JOINS_AT_ONCE = 200
MOST_LAG = 5  # frames, so a room's players finish within a second of each other
QUIET_TICKS = 4


class Room:
    def __init__(self, crowd: "Crowd", code: str) -> None:
        self.crowd = crowd
        self.dialect = crowd.dialect
        self.code = code
        self.players: list[Visitor] = []
        self.spectators: list[Visitor] = []
        self.beat = Beat()
        self.started = False
        self.finished = False
        self._round = 0
        self._dealt = b""
        self._script: list[bytes] = []

    @property
    def visitors(self) -> list[Visitor]:
        return self.players + self.spectators

    def start(self) -> None:
        self.started = True
        self.players[0].say({"type": "start"})

    def script_for(self, frame: bytes) -> list[bytes]:
        if frame == self._dealt:
            return self._script
        round_ = self.dialect.decode(frame)
        if round_["round"] != self._round:
            self.crowd.tally.rounds += bool(self._round)
            seconds = self.crowd.round_seconds
            if not self._round:  # cut short, so that the rooms' rounds end at different times
                seconds *= self.crowd.rng.random()
            self._round, self._dealt = round_["round"], frame
            self._script = list(map(self.dialect.encode, script.drags(round_, seconds)))
        return self._script


class Crowd:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.round_seconds: float = ROUND_SECONDS
        self.rng = Random(0)
        self.rooms: list[Room] = []
        self.tally = Tally()
        self.dragging = False
        self._slots: list[list[Visitor]] = [[] for _ in range(SLOTS)]
        self._seated = count()
        self._joining = asyncio.Semaphore(JOINS_AT_ONCE)
        self._timer: asyncio.TimerHandle | None = None

    async def open_room(self, players: int, spectators: int, rounds: int) -> Room:
        async with self._joining:
            code, host_token = await self.dialect.new_room(rounds)
        room = Room(self, code)
        self.rooms.append(room)
        room.players = [
            Visitor(room, "player", None if n else host_token, lag=n % MOST_LAG)
            for n in range(players)
        ]
        room.spectators = [Visitor(room, "spectator") for _ in range(spectators)]
        await self.join(room.visitors)
        return room

    async def join(self, visitors: Iterable[Visitor]) -> None:
        async def in_turn(visitor: Visitor) -> None:
            async with self._joining:
                await visitor.join()

        await asyncio.gather(*map(in_turn, visitors))

    async def start(self) -> None:
        """One player a room drags first, so that each room's beat is learnt on a quiet server."""
        for room in self.rooms:
            room.start()
            await asyncio.sleep(TICK_SECONDS / len(self.rooms))
        for _ in range(QUIET_TICKS):
            for room in self.rooms:
                room.players[0].drag()
            await asyncio.sleep(TICK_SECONDS)
        for room in self.rooms:
            self.set_dragging(room)
        self._send(0, monotonic())
        await asyncio.sleep(2 * TICK_SECONDS)
        self.dragging = True

    def set_dragging(self, room: Room) -> None:
        for player in room.players:
            # A stride that shares no factor with the slots scatters a room's players over them.
            self._slots[next(self._seated) * 37 % SLOTS].append(player)

    def close_room(self, room: Room) -> None:
        self.rooms.remove(room)
        self._slots = [[own for own in slot if own.room is not room] for slot in self._slots]
        for visitor in room.visitors:
            visitor.leave()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        for room in self.rooms:
            for visitor in room.visitors:
                visitor.leave()

    def _send(self, slot: int, due: float) -> None:
        tally, now = self.tally, monotonic()
        tally.schedule_lags.append(max(0, now - due))
        while due <= now + SLOT_SECONDS / 2:
            players = self._slots[slot]
            sent = sum(map(Visitor.drag, players)) if now - due < SLOTS * SLOT_SECONDS else 0
            tally.sent += sent
            tally.unsent += len(players) - sent
            slot, due = (slot + 1) % SLOTS, due + SLOT_SECONDS
        self._timer = asyncio.get_running_loop().call_later(
            due - monotonic(), self._send, slot, due
        )
