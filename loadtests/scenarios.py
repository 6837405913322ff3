"""Each scenario puts one kind of load on Wordrace, and returns what it measured."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from loadtests.crowd import CLASS_SIZE, Room
from loadtests.rig import Figures, Rig
from loadtests.visitor import Visitor

HEARTBEAT_SECONDS = 10  # as the browser client's, in a lobby
SOAK_SAMPLES = 20
SOAK_ROUNDS = 2


async def classrooms(rig: Rig, rooms: int, seconds: float) -> Figures:
    await rig.open_rooms(rooms)
    await rig.crowd.start()
    return await rig.measure(seconds)


async def huge_room(rig: Rig, players: int, seconds: float) -> Figures:
    await rig.open_rooms(1, players=players)
    await rig.crowd.start()
    return await rig.measure(seconds)


async def audience(rig: Rig, spectators: int, seconds: float) -> Figures:
    await rig.open_rooms(1, spectators=spectators)
    await rig.crowd.start()
    return await rig.measure(seconds)


async def storm(rig: Rig, rooms: int, seconds: float) -> Figures:
    """Every player loses the network at once, and comes straight back."""
    await rig.open_rooms(rooms)
    await rig.crowd.start()
    players = [player for room in rig.crowd.rooms for player in room.players]
    seats = [player.seat for player in players]
    measuring = asyncio.create_task(rig.measure(seconds))
    await asyncio.sleep(seconds / 4)
    began = time.monotonic()
    for player in players:
        player.leave()
    await asyncio.gather(*(player.join() for player in players))
    all_back = time.monotonic() - began
    kept = sum(player.seat == seat for player, seat in zip(players, seats, strict=True))
    return await measuring | {"all_back_seconds": round(all_back, 2), "seats_kept": kept}


async def stalled_readers(rig: Rig, rooms: int, seconds: float) -> Figures:
    """In each room, five more spectators never read a frame."""
    await rig.open_rooms(rooms)
    stalled = [Visitor(room, "spectator") for room in rig.crowd.rooms for _ in range(5)]
    await rig.crowd.join(stalled)
    for spectator in stalled:
        spectator.stop_reading()
    await rig.crowd.start()
    before = rig.server_bytes()
    figures = await rig.measure(seconds)
    for spectator in stalled:
        spectator.leave()
    grown_mb = round((rig.server_bytes() - before) / 1e6, 1)
    return figures | {"stalled_sockets": len(stalled), "server_mb_grown": grown_mb}


async def idle(rig: Rig, sockets: int, seconds: float) -> Figures:
    """Lobbies, in which only heartbeats pass."""
    await rig.open_rooms(max(1, sockets // 25), players=25, spectators=0)
    players = [player for room in rig.crowd.rooms for player in room.players]
    await asyncio.sleep(1)  # for the last roster
    measuring = asyncio.create_task(rig.measure(seconds))
    began, sent = time.monotonic(), 0
    while not measuring.done():
        while sent < (time.monotonic() - began) / HEARTBEAT_SECONDS * len(players):
            players[sent % len(players)].ping()
            sent += 1
        await asyncio.sleep(HEARTBEAT_SECONDS / len(players))
    return await measuring


async def soak(rig: Rig, rooms: int, seconds: float) -> Figures:
    """Short matches. Each room that finishes is left, and a new one takes its place."""
    crowd = rig.crowd
    await rig.open_rooms(rooms, rounds=SOAK_ROUNDS)
    await crowd.start()
    replaced = 0

    async def replace(room: Room) -> None:
        crowd.close_room(room)
        fresh = await crowd.open_room(CLASS_SIZE, 1, SOAK_ROUNDS)
        fresh.start()
        await asyncio.sleep(0.5)
        crowd.set_dragging(fresh)

    memory_mb: list[float] = []
    measuring = asyncio.create_task(rig.measure(seconds))
    began = time.monotonic()
    while not measuring.done():
        finished = [room for room in crowd.rooms if room.finished]
        await asyncio.gather(asyncio.sleep(0.1), *map(replace, finished))
        replaced += len(finished)
        if time.monotonic() > began + (len(memory_mb) + 0.5) * seconds / SOAK_SAMPLES:
            memory_mb.append(round(rig.server_bytes() / 1e6, 1))
    return await measuring | {"rooms_replaced": replaced, "server_mb_over_time": memory_mb}


@dataclass(frozen=True)
class Scenario:
    play: Callable[[Rig, int, float], Awaitable[Figures]]
    size: int  # in the unit that `play` names
    seconds: float


SCENARIOS = {
    "classrooms": Scenario(classrooms, 100, 40),
    "huge-room": Scenario(huge_room, 1000, 60),
    "audience": Scenario(audience, 2000, 60),
    "storm": Scenario(storm, 35, 20),
    "stalled-readers": Scenario(stalled_readers, 35, 60),
    "idle": Scenario(idle, 2000, 20),
    "soak": Scenario(soak, 30, 1200),
}
