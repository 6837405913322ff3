"""How soon a large event opens, and how late other rooms tick while it is being watched.

Its heats are really played, a few at a time, by bots on sockets.
"""

import asyncio
import json
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from random import Random
from secrets import token_hex
from statistics import median
from time import perf_counter

import httpx

from loadtests.benchmarks.uploading import (
    QUIET_SECONDS,
    ROOMS,
    TIMEOUT_SECONDS,
    keep_dragging,
    start_race,
    ticks_during,
)
from testbed.processes import scratch_server
from wordrace.bot import Knowledge, connect, play
from wordrace.web.routes.hall import FRESH_SECONDS

HEATS_AT_ONCE = 5
OPENINGS = 20
SENTENCES = [f"We saw {count} birds there." for count in ("two", "three", "four", "five", "six")]
SETTINGS = {"items": SENTENCES, "countdown_seconds": 0, "reveal_seconds": 0}


async def play_heat(url: str, heat: dict[str, str], pupils: int, turns: asyncio.Semaphore) -> None:
    known = Knowledge([sentence.split() for sentence in SENTENCES])
    async with turns, AsyncExitStack() as sockets:
        seats = [connect(url, heat["code"], learner=token_hex(16)) for _ in range(pupils)]
        players = [await sockets.enter_async_context(seat) for seat in seats]
        async with connect(url, heat["code"], role="host", token=heat["host_token"]) as host:
            await host.send("start")
            playing = (play(player, known, pace=0.05) for player in players)
            await asyncio.gather(host.wait_for("finished"), *playing)


async def hold_event(http: httpx.AsyncClient, url: str, heats: int, pupils: int) -> str:
    created = await http.post("/api/events", json={"name": "Day", "settings": SETTINGS})
    path, turns = f"/api/events/{created.json()['id']}", asyncio.Semaphore(HEATS_AT_ONCE)
    added = [await http.post(f"{path}/heats", json={"name": f"Class {n}"}) for n in range(heats)]
    await asyncio.gather(
        *(play_heat(url, own.raise_for_status().json(), pupils, turns) for own in added)
    )
    return path


async def time_openings(
    http: httpx.AsyncClient, path: str, headers: dict[str, str], seconds: list[float]
) -> None:
    for _ in range(OPENINGS):
        start = perf_counter()
        (await http.get(path, headers=headers)).raise_for_status()
        seconds.append(perf_counter() - start)
        await asyncio.sleep(FRESH_SECONDS + 0.1)  # or the hall would be given its last reading


def summed_up(seconds: list[float]) -> dict[str, int]:
    return {"median_ms": round(median(seconds) * 1e3), "worst_ms": round(max(seconds) * 1e3)}


async def run(url: str, heats: int, pupils: int) -> dict[str, object]:
    teacher = {"authorization": f"Bearer {token_hex(16)}"}
    http = httpx.AsyncClient(base_url=url, headers=teacher, timeout=TIMEOUT_SECONDS)
    async with http, AsyncExitStack() as sockets, asyncio.TaskGroup() as tasks:
        path = await hold_event(http, url, heats, pupils)
        hall = {"authorization": f"Bearer {(await http.post(f'{path}/hall')).json()['token']}"}
        players = [player for _ in range(ROOMS) for player in await start_race(url, sockets)]
        dragging = [tasks.create_task(keep_dragging(player, Random(1))) for player in players]
        page: list[float] = []
        wall: list[float] = []

        async def watch() -> None:
            await asyncio.gather(
                time_openings(http, path, {}, page), time_openings(http, "/api/hall", hall, wall)
            )

        quiet = await ticks_during(http, asyncio.sleep(QUIET_SECONDS))
        watched = await ticks_during(http, watch())
        for task in dragging:
            task.cancel()
        event = (await http.get(path)).json()
    return {
        "heats": sum(heat["state"] == "played" for heat in event["heats"]),
        "pupils": len(event["standings"]),
        "organisers_page": summed_up(page),
        "hall": summed_up(wall),
        "quiet": quiet,
        "watched": watched,
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--heats", type=int, default=40)
    parser.add_argument("--pupils", type=int, default=30, help="in each heat")
    asked = parser.parse_args()
    with scratch_server() as server:
        print(json.dumps(asyncio.run(run(server.url, asked.heats, asked.pupils)), indent=2))


if __name__ == "__main__":
    main()
