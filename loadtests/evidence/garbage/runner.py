"""Runs the three kinds of garbage at once, and watches the server meanwhile."""

import asyncio
import time
from argparse import Namespace
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import psutil

from loadtests.evidence import command, garbage
from loadtests.evidence.dragging_bot import DraggingBot
from loadtests.evidence.garbage import deck_reader, frames, routes, tatoeba_stand_in
from loadtests.evidence.garbage.belongings import PASSWORD, WITH_PASSWORD
from loadtests.evidence.garbage.outcomes import Outcomes
from testbed.processes import Server

WATCH_SECONDS = 0.1
MB = 1_000_000


class Stopped(Exception):
    """A violation after which nothing more can be learnt."""


def options(arguments: Sequence[str] | None = None) -> Namespace:
    parser = command.parser("garbage", garbage.__doc__)
    parser.add_argument("--frames", type=int, default=85_000, help="on sockets")
    parser.add_argument("--requests", type=int, default=20_000, help="over HTTP, uploads included")
    parser.add_argument("--files", type=int, default=10_000, help="straight to the deck reader")
    parser.add_argument("--megabytes", type=int, default=500, help="that the server may take")
    parser.add_argument("--seconds", type=float, default=1800, help="that the run may take")
    parser.add_argument("--tick-gap", type=float, default=1, help="seconds between honest ticks")
    return parser.parse_args(arguments)


class GarbageRun:
    def __init__(self, server: Server, given: Namespace) -> None:
        self._server = server
        self._given = given
        self._outcomes = [
            Outcomes(name, getattr(given, name)) for name in ("frames", "requests", "files")
        ]
        self._violations: list[str] = []
        self._most_bytes = 0

    async def run(self) -> command.Report:
        dragger = await DraggingBot.in_new_room(self._server.url, WITH_PASSWORD)
        try:
            async with asyncio.timeout(self._given.seconds), asyncio.TaskGroup() as tasks:
                beside = [tasks.create_task(dragger.drag()), tasks.create_task(self._watch())]
                await _next_tick(dragger)
                await self._send_garbage()
                await _next_tick(dragger)
                for task in beside:
                    task.cancel()
        except* TimeoutError:
            self._violations.append("hang: the run, or a step in it, ran out of time")
        except* Stopped as stops:
            self._violations += map(str, stops.exceptions)
        except* Exception as errors:
            self._violations += [f"crash: a client met {error!r}" for error in errors.exceptions]
        return self._report(dragger)

    async def _send_garbage(self) -> None:
        server, given = self._server, self._given
        on_sockets, over_http, in_files = self._outcomes
        async with asyncio.TaskGroup() as tasks:
            if given.frames:
                tasks.create_task(frames.send_garbage(server.url, given.seed, on_sockets))
            if given.requests:
                tasks.create_task(routes.send_garbage(server, given.seed, over_http))
            if given.files:
                tasks.create_task(deck_reader.send_garbage(given.seed, given.plant, in_files))

    async def _watch(self) -> None:
        process = psutil.Process(self._server.process.pid)
        while self._server.process.poll() is None:
            self._most_bytes = max(self._most_bytes, process.memory_info().rss)
            if self._most_bytes > self._given.megabytes * MB:
                self._server.kill()
                raise Stopped(f"memory: the server took over {self._given.megabytes} MB")
            await asyncio.sleep(WATCH_SECONDS)
        raise Stopped(f"crash: the server ended with {self._server.process.returncode}")

    def _report(self, dragger: DraggingBot) -> command.Report:
        gaps = sorted(later - earlier for earlier, later in pairwise(dragger.ticks)) or [0]
        violations = self._violations + command.logged_faults(self._server)
        if gaps[-1] > self._given.tick_gap:
            violations.append(f"tick: the honest room waited {gaps[-1]:.2f} s for one")
        if dragger.connections > 1:
            violations.append("tick: the honest player had to reconnect")
        for outcomes in self._outcomes:
            violations += outcomes.violations + outcomes.shortfalls()
        return {
            "options": vars(self._given),
            **{outcomes.name: outcomes.summary() for outcomes in self._outcomes},
            "honest_ticks": len(dragger.ticks),
            "tick_gap_seconds": {
                "p99": round(gaps[len(gaps) * 99 // 100], 3),
                "most": round(gaps[-1], 3),
            },
            "most_megabytes": self._most_bytes // MB,
            "violations": violations,
        }


async def _next_tick(dragger: DraggingBot) -> None:
    since = time.monotonic()
    while not dragger.ticks or dragger.ticks[-1] < since:  # noqa: ASYNC110
        await asyncio.sleep(WATCH_SECONDS)


def run(given: Namespace) -> command.Report:
    settings = {"trusted_proxies": "127.0.0.1", "password": PASSWORD}
    with (
        tatoeba_stand_in.serving(Random(given.seed)) as tatoeba,
        command.own_server(given.plant, tatoeba_url=tatoeba, **settings) as server,
    ):
        return asyncio.run(GarbageRun(server, given).run())
