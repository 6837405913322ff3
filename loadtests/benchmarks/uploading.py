"""How late running rooms tick while a teacher previews and saves the largest upload allowed.

Set WORDRACE_TEST_CORPUS to a folder that holds tatoeba/manythings/deu.txt.gz.
"""

import asyncio
import json
from argparse import ArgumentParser
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from random import Random
from secrets import token_hex
from time import perf_counter

import httpx
from prometheus_client.parser import text_string_to_metric_families

from loadtests.benchmarks.importing import german_pairs
from testbed.processes import scratch_server
from wordrace.bot import Client, connect, create_room
from wordrace.formats import UPLOAD_LIMITS

ROOMS = 10  # their ticks are staggered, so together they notice a short stall
PLAYERS = 10  # in each
DRAG_SECONDS = 0.2
QUIET_SECONDS = 8
TIMEOUT_SECONDS = 180
TARGET_SECONDS = 0.05
ENDLESS_ROUND = {"items": ["We want to learn to swim."], "seconds": 3600, "countdown_seconds": 0}


async def keep_dragging(player: Client, rng: Random) -> None:
    tile = (await player.wait_for("round"))["tiles"][0]["id"]
    reading = asyncio.create_task(player.wait_for("finished"))
    try:
        while True:
            path = [[rng.randrange(900), rng.randrange(500)]]
            await player.send("drag", round=1, tile=tile, path=path, held=True)
            await asyncio.sleep(DRAG_SECONDS)
    finally:
        reading.cancel()


async def start_race(url: str, sockets: AsyncExitStack) -> list[Client]:
    room = await create_room(url, headers=None, **ENDLESS_ROUND)
    tokens = [room.host_token, *[None] * (PLAYERS - 1)]
    players = [await sockets.enter_async_context(connect(url, room.code, token=t)) for t in tokens]
    await players[0].send("start")
    return players


async def ticks_by_lateness(http: httpx.AsyncClient) -> dict[float, float]:
    """The server's own count of the ticks that were at most so many seconds late."""
    return {
        float(sample.labels["le"]): sample.value
        for family in text_string_to_metric_families((await http.get("/metrics")).text)
        for sample in family.samples
        if sample.name == "wordrace_tick_lateness_seconds_bucket"
    }


async def ticks_during(http: httpx.AsyncClient, work: Awaitable[None]) -> dict[str, object]:
    before, start = await ticks_by_lateness(http), perf_counter()
    await work
    seconds, after = perf_counter() - start, await ticks_by_lateness(http)
    within = {bound: int(count - before[bound]) for bound, count in after.items()}
    ticks = within.pop(float("inf"))
    bounds_ms = (bound * 1e3 for bound, count in within.items() if count == ticks)
    return {
        "seconds": round(seconds, 1),
        "ticks": ticks,
        "over_50_ms_late": ticks - within[TARGET_SECONDS],
        "all_within_ms": min(bounds_ms, default=None),
    }


async def upload(http: httpx.AsyncClient, content: bytes) -> None:
    query = {"file": "deu.txt", "name": "Large"}
    for path in ("/api/decks/preview", "/api/decks"):
        (await http.post(path, params=query, content=content)).raise_for_status()


async def run(url: str, rows: list[bytes]) -> dict[str, object]:
    content, teacher = b"".join(rows), {"authorization": f"Bearer {token_hex(16)}"}
    http = httpx.AsyncClient(base_url=url, headers=teacher, timeout=TIMEOUT_SECONDS)
    async with http, AsyncExitStack() as sockets, asyncio.TaskGroup() as tasks:
        players = [player for _ in range(ROOMS) for player in await start_race(url, sockets)]
        dragging = [tasks.create_task(keep_dragging(player, Random(1))) for player in players]
        report = {
            "rooms": ROOMS,
            "players": len(players),
            "rows": len(rows),
            "upload_mb": round(len(content) / 1e6, 1),
            "quiet": await ticks_during(http, asyncio.sleep(QUIET_SECONDS)),
            "uploading": await ticks_during(http, upload(http, content)),
        }
        for task in dragging:
            task.cancel()
    return report


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=UPLOAD_LIMITS.rows)
    rows = german_pairs(parser.parse_args().rows)
    with scratch_server() as server:
        print(json.dumps(asyncio.run(run(server.url, rows)), indent=2))


if __name__ == "__main__":
    main()
