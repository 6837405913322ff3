"""Rooms full of clients, who drag on a schedule that waits for no reply."""

import asyncio
from collections.abc import Iterable
from itertools import count
from time import monotonic

from loadtests import drag_frames
from loadtests.samples import TICK_SECONDS
from loadtests.server_protocols import ServerProtocol
from loadtests.shared_state import LoadState, RoomState
from loadtests.simulated_client import SimulatedClient

CLASS_SIZE = 30
SLOTS = 100  # players are spread evenly over the time between two frames
SLOT_SECONDS = 1 / drag_frames.FRAMES_A_SECOND / SLOTS
JOINS_AT_ONCE = 200
MOST_LAG = 5  # frames, so a room's players finish within a second of each other
QUIET_TICKS = 4


class Room(RoomState):
    def __init__(self, load: LoadState, protocol: ServerProtocol, code: str) -> None:
        super().__init__(load, protocol, code)
        self.players: list[SimulatedClient] = []
        self.spectators: list[SimulatedClient] = []

    @property
    def clients(self) -> list[SimulatedClient]:
        return self.players + self.spectators

    def start(self) -> None:
        self.started = True
        self.players[0].say({"type": "start"})


class LoadGenerator:
    def __init__(self, protocol: ServerProtocol) -> None:
        self.protocol = protocol
        self.state = LoadState()
        self.rooms: list[Room] = []
        self._slots: list[list[SimulatedClient]] = [[] for _ in range(SLOTS)]
        self._seated = count()
        self._joining = asyncio.Semaphore(JOINS_AT_ONCE)
        self._timer: asyncio.TimerHandle | None = None

    async def open_room(self, players: int, spectators: int, rounds: int) -> Room:
        return await self.fill_room(*await self.protocol.new_room(rounds), players, spectators)

    async def fill_room(self, code: str, host_token: str, players: int, spectators: int) -> Room:
        room = Room(self.state, self.protocol, code)
        self.rooms.append(room)
        room.players = [
            SimulatedClient(room, "player", None if n else host_token, lag=n % MOST_LAG)
            for n in range(players)
        ]
        room.spectators = [SimulatedClient(room, "spectator") for _ in range(spectators)]
        await self.join(room.clients)
        return room

    async def join(self, clients: Iterable[SimulatedClient]) -> None:
        async def in_turn(client: SimulatedClient) -> None:
            async with self._joining:
                await client.join()

        await asyncio.gather(*map(in_turn, clients))

    async def start(self) -> None:
        """One player a room drags first, so that each room's ticks are timed on a quiet server."""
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
        self.state.dragging = True

    def set_dragging(self, room: Room) -> None:
        for player in room.players:
            # A stride that shares no factor with the slots scatters a room's players over them.
            self._slots[next(self._seated) * 37 % SLOTS].append(player)

    def close_room(self, room: Room) -> None:
        self.rooms.remove(room)
        self._slots = [[own for own in slot if own.room is not room] for slot in self._slots]
        for client in room.clients:
            client.leave()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        for room in self.rooms:
            for client in room.clients:
                client.leave()

    def _send(self, slot: int, due: float) -> None:
        samples, now = self.state.samples, monotonic()
        samples.schedule_lags.append(max(0, now - due))
        while due <= now + SLOT_SECONDS / 2:
            players = self._slots[slot]
            sent = (
                sum(map(SimulatedClient.drag, players)) if now - due < SLOTS * SLOT_SECONDS else 0
            )
            samples.sent += sent
            samples.unsent += len(players) - sent
            slot, due = (slot + 1) % SLOTS, due + SLOT_SECONDS
        self._timer = asyncio.get_running_loop().call_later(
            due - monotonic(), self._send, slot, due
        )
