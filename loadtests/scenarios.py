"""Each scenario puts one kind of load on Wordrace, and returns what it measured."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import httpx

from loadtests import school_traffic
from loadtests.harness import Figures, Harness
from loadtests.load_generator import CLASS_SIZE, LoadGenerator, Room
from loadtests.server_protocols import Wordrace
from loadtests.simulated_client import SimulatedClient

HEARTBEAT_SECONDS = 10  # as the browser client's, in a lobby
FIRST_ROOMS = 40
SECONDS_A_ROOM = 0.5  # slow enough for the server to notice each
SOAK_SAMPLES = 20
SOAK_ROUNDS = 2


async def classrooms(harness: Harness, rooms: int, seconds: float) -> Figures:
    await harness.open_rooms(rooms)
    await harness.generator.start()
    return await harness.measure(seconds)


async def filling(harness: Harness, most_rooms: int, seconds: float) -> Figures:
    """Opens one racing room after another until the server refuses, and then measures it."""
    generator, refusal = harness.generator, None
    await harness.open_rooms(min(FIRST_ROOMS, most_rooms))
    await generator.start()
    while len(generator.rooms) < most_rooms and not refusal:
        try:
            await _add_racing_room(generator, rounds=10)
        except httpx.HTTPStatusError as error:
            refusal = error.response.json()
    return await harness.measure(seconds) | {"refusal": refusal}


async def _add_racing_room(generator: LoadGenerator, rounds: int) -> None:
    room = await generator.open_room(CLASS_SIZE, 1, rounds)
    room.start()
    await asyncio.sleep(SECONDS_A_ROOM)
    generator.set_dragging(room)


async def huge_room(harness: Harness, players: int, seconds: float) -> Figures:
    await harness.open_rooms(1, players=players)
    await harness.generator.start()
    return await harness.measure(seconds)


async def audience(harness: Harness, spectators: int, seconds: float) -> Figures:
    await harness.open_rooms(1, spectators=spectators)
    await harness.generator.start()
    return await harness.measure(seconds)


async def storm(harness: Harness, rooms: int, seconds: float) -> Figures:
    """Every player loses the network at once, and comes straight back."""
    await harness.open_rooms(rooms)
    await harness.generator.start()
    players = [player for room in harness.generator.rooms for player in room.players]
    seats = [player.seat for player in players]
    measuring = asyncio.create_task(harness.measure(seconds))
    await asyncio.sleep(seconds / 4)
    began = time.monotonic()
    for player in players:
        player.leave()
    await asyncio.gather(*(player.join() for player in players))
    all_back = time.monotonic() - began
    kept = sum(player.seat == seat for player, seat in zip(players, seats, strict=True))
    return await measuring | {"all_back_seconds": round(all_back, 2), "seats_kept": kept}


async def stalled_readers(harness: Harness, rooms: int, seconds: float) -> Figures:
    """In each room, five more spectators never read a frame."""
    await harness.open_rooms(rooms)
    stalled = [
        SimulatedClient(room, "spectator") for room in harness.generator.rooms for _ in range(5)
    ]
    await harness.generator.join(stalled)
    for spectator in stalled:
        spectator.stop_reading()
    await harness.generator.start()
    before = harness.server_bytes()
    figures = await harness.measure(seconds)
    for spectator in stalled:
        spectator.leave()
    grown_mb = round((harness.server_bytes() - before) / 1e6, 1)
    return figures | {"stalled_sockets": len(stalled), "server_mb_grown": grown_mb}


async def idle(harness: Harness, sockets: int, seconds: float) -> Figures:
    """Lobbies, in which only heartbeats pass."""
    await harness.open_rooms(max(1, sockets // 25), players=25, spectators=0)
    players = [player for room in harness.generator.rooms for player in room.players]
    await asyncio.sleep(1)  # for the last roster
    measuring = asyncio.create_task(harness.measure(seconds))
    began, sent = time.monotonic(), 0
    while not measuring.done():
        while sent < (time.monotonic() - began) / HEARTBEAT_SECONDS * len(players):
            players[sent % len(players)].ping()
            sent += 1
        await asyncio.sleep(HEARTBEAT_SECONDS / len(players))
    return await measuring


async def soak(harness: Harness, rooms: int, seconds: float) -> Figures:
    """Short matches. Each room that finishes is left, and a new one takes its place."""
    generator = harness.generator
    await harness.open_rooms(rooms, rounds=SOAK_ROUNDS)
    await generator.start()
    replaced = 0

    async def replace(room: Room) -> None:
        generator.close_room(room)
        await _add_racing_room(generator, SOAK_ROUNDS)

    memory_mb: list[float] = []
    measuring = asyncio.create_task(harness.measure(seconds))
    began = time.monotonic()
    while not measuring.done():
        finished = [room for room in generator.rooms if room.finished]
        await asyncio.gather(asyncio.sleep(0.1), *map(replace, finished))
        replaced += len(finished)
        if time.monotonic() > began + (len(memory_mb) + 0.5) * seconds / SOAK_SAMPLES:
            memory_mb.append(round(harness.server_bytes() / 1e6, 1))
    return await measuring | {"rooms_replaced": replaced, "server_mb_over_time": memory_mb}


async def with_school(harness: Harness, load: Awaitable[Figures]) -> Figures:
    protocol = harness.generator.protocol
    assert isinstance(protocol, Wordrace)
    async with school_traffic.beside(protocol.url) as school:
        figures = await load
    return figures | {"school": school}


@dataclass(frozen=True)
class Scenario:
    play: Callable[[Harness, int, float], Awaitable[Figures]]
    size: int  # in the unit that `play` names
    seconds: float
    school: bool = False  # heats, homework and practice go on beside it


SCENARIOS = {
    "classrooms": Scenario(classrooms, 100, 40),
    "filling": Scenario(filling, 300, 20),
    "huge-room": Scenario(huge_room, 1000, 60, school=True),
    "audience": Scenario(audience, 2000, 60, school=True),
    "storm": Scenario(storm, 35, 20),
    "stalled-readers": Scenario(stalled_readers, 35, 60),
    "idle": Scenario(idle, 2000, 20),
    "soak": Scenario(soak, 30, 1200, school=True),
}
