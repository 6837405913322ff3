"""How soon today's practice and a class's term open in a big school, and how late rooms tick.

Each request is for another pupil or class, so nothing of theirs has been read before. The pupils
have more than one practice's worth due, so new items are asked for in another language.
"""

import asyncio
import json
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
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
from testbed import school_term
from testbed.processes import Server
from testbed.school_term import SchoolClass

EACH = 100  # requests of a kind
BETWEEN_SECONDS = 0.1

Call = tuple[str, str, str]  # the method, the path and the bearer


async def ask(http: httpx.AsyncClient, call: Call) -> float:
    method, path, key = call
    path, _, language = path.partition("?language=")
    body = {"zone": "Europe/Berlin", "language": language} if method == "POST" else None
    start = perf_counter()
    sent = await http.request(method, path, json=body, headers={"authorization": f"Bearer {key}"})
    sent.raise_for_status()
    return perf_counter() - start


async def measure(
    http: httpx.AsyncClient, calls: list[Call], *, at_once: bool = False
) -> dict[str, object]:
    seconds: list[float] = []

    async def work() -> None:
        if at_once:
            seconds.extend(await asyncio.gather(*(ask(http, own) for own in calls)))
            return
        for call in calls:
            seconds.append(await ask(http, call))
            await asyncio.sleep(max(BETWEEN_SECONDS, seconds[-1]))  # or it would queue

    ticks = await ticks_during(http, work())
    figures = median(seconds), quantiles(seconds, n=20, method="inclusive")[-1], max(seconds)
    names = "median_ms", "p95_ms", "worst_ms"
    return {name: round(own * 1e3) for name, own in zip(names, figures, strict=True)} | ticks


async def run(url: str, classes: list[SchoolClass]) -> dict[str, object]:
    keys = [key for own in classes[1:] for key in own.pupils]
    Random(0).shuffle(keys)
    deals = [("POST", "/api/learner/practice", key) for key in keys[:EACH]]
    new = [("POST", "/api/learner/practice?language=es", key) for key in keys[EACH : 2 * EACH]]
    pages = [("GET", "/api/learner/today", key) for key in keys[-EACH:]]
    rush = [("POST", "/api/learner/practice", key) for key in classes[0].pupils]
    reviews = [("GET", f"/api/classes/{own.id}/review", own.teacher) for own in classes[:10]]
    terms = [("GET", f"/api/classes/{own.id}/term", own.teacher) for own in classes[::-1]]
    http = httpx.AsyncClient(base_url=url, timeout=TIMEOUT_SECONDS)
    async with http, AsyncExitStack() as sockets, asyncio.TaskGroup() as tasks:
        players = [player for _ in range(ROOMS) for player in await start_race(url, sockets)]
        dragging = [tasks.create_task(keep_dragging(player, Random(1))) for player in players]
        found: dict[str, object] = {
            "quiet": await ticks_during(http, asyncio.sleep(QUIET_SECONDS)),
            "practice": await measure(http, deals),
            "practice_of_new_items": await measure(http, new),
            "page": await measure(http, pages),
            "practice_of_a_class_at_once": await measure(http, rush, at_once=True),
            "term": await measure(http, terms),
            "class_review": await measure(http, reviews),
        }
        for task in dragging:
            task.cancel()
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    about = "two or more, each with 25 pupils and 25,000 answers"
    parser.add_argument("--classes", type=int, default=school_term.CLASSES, help=about)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        classes = asyncio.run(school_term.seed(server.database, asked.classes))
        server.start()
        try:
            print(json.dumps(asyncio.run(run(server.url, classes)), indent=2))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
