"""How soon a second start answers, and its memory while 30 bots play an imported deck.

Set WORDRACE_TEST_CORPUS to a folder that holds tatoeba/wright/sentences.tsv.
"""

import asyncio
import json
import os
import subprocess
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import psutil

from testbed.processes import WORDRACE, Server
from wordrace.bot import Knowledge, connect, create_room, play

BOTS = 30
STARTS = 5


def seconds_to_answer(server: Server, http: httpx.Client) -> float:
    began = perf_counter()
    server.start()
    http.get(server.url).raise_for_status()
    return round(perf_counter() - began, 2)


def imported(server: Server, folder: Path) -> Knowledge:
    sentences = Path(os.environ["WORDRACE_TEST_CORPUS"]) / "tatoeba/wright/sentences.tsv"
    for command in (["import", sentences, "--deck", "w"], ["export", "w", "--format", "jsonl"]):
        done = subprocess.run(
            [*WORDRACE, *command], env=server.environment, capture_output=True, check=True
        )
    (folder / "w.jsonl").write_bytes(done.stdout)
    return Knowledge.from_export(folder / "w.jsonl")


async def peak_mb_in_play(server: Server, knowledge: Knowledge) -> float:
    room = await create_room(server.url, deck="w", language="en", rounds=3, reveal_seconds=1)
    process, peak = psutil.Process(server.process.pid), 0
    async with AsyncExitStack() as sockets:
        tokens = [room.host_token] + [None] * (BOTS - 1)
        joins = (connect(server.url, room.code, token=token) for token in tokens)
        bots = [await sockets.enter_async_context(join) for join in joins]
        await bots[0].send("start")
        match = asyncio.gather(*(play(bot, knowledge) for bot in bots))
        while not match.done():
            peak = max(peak, process.memory_info().rss)
            await asyncio.sleep(0.1)
        await match
    return round(peak / 1e6, 1)


def main() -> None:
    with TemporaryDirectory() as folder, httpx.Client() as http:
        server = Server(Path(folder))
        first = seconds_to_answer(server, http)
        try:
            knowledge = imported(server, Path(folder))
            later = []
            for _ in range(STARTS):
                server.stop()
                later.append(seconds_to_answer(server, http))
            peak_mb = asyncio.run(peak_mb_in_play(server, knowledge))
        finally:
            server.stop()
    print(json.dumps({"first_start_seconds": first, "later_seconds": later, "peak_mb": peak_mb}))


if __name__ == "__main__":
    main()
