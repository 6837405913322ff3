"""A server on one core, the load generator on another, and a measurement of both."""

import asyncio
import gc
import os
import resource
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from rich.console import Console
from rich.progress import Progress

from loadtests.load_generator import CLASS_SIZE, LoadGenerator
from loadtests.samples import Samples, percentiles
from loadtests.server_protocols import Bun, ServerProtocol, SocketIo, Wordrace
from testbed.processes import Process, Server

PEERS = Path(__file__).parent / "peers"
# As Wordrace has, or the collector would decide the result.
ROOMY_HEAP = ("--max-semi-space-size=64", "--initial-old-space-size=1024")
PEER_COMMANDS = {
    "socket.io": ("node", *ROOMY_HEAP, str(PEERS / "socket_io.js")),
    "bun": (str(PEERS / "node_modules/.bin/bun"), str(PEERS / "bun.js")),
}
PEER_PROTOCOLS: dict[str, Callable[[str], ServerProtocol]] = {"socket.io": SocketIo, "bun": Bun}
PROBES_A_SECOND = 20

Figures = dict[str, Any]
progress = Progress(
    console=Console(stderr=True), transient=True, redirect_stdout=False, refresh_per_second=2
)


@dataclass
class Harness:
    generator: LoadGenerator
    server: psutil.Process | None  # unknown for one that runs elsewhere
    empty_bytes: int = 0

    def server_bytes(self) -> int:
        return self.server.memory_info().rss if self.server else 0

    async def open_rooms(
        self, rooms: int, players: int = CLASS_SIZE, spectators: int = 1, rounds: int = 10
    ) -> None:
        """Warms the server up with a room first, which then leaves."""
        self.generator.close_room(await self.generator.open_room(1, 0, 1))
        self.empty_bytes = self.server_bytes()
        # All are made first, since a server that is busy with a rush of joins makes no more.
        made = [await self.generator.protocol.new_room(rounds) for _ in range(rooms)]
        joins = [self.generator.fill_room(*room, players, spectators) for room in made]
        bar = progress.add_task("Joining", total=rooms)
        for joined in asyncio.as_completed(joins):
            await joined
            progress.advance(bar)
        progress.remove_task(bar)

    async def measure(self, seconds: float) -> Figures:
        generator = self.generator
        samples = generator.state.samples = Samples()
        began, own_cpu, server_cpu = time.monotonic(), time.process_time(), self._server_cpu()
        bar = progress.add_task(f"Measuring {len(generator.rooms)} rooms", total=seconds)
        while (passed := time.monotonic() - began) < seconds:
            progress.update(bar, completed=passed)
            if generator.state.dragging:
                generator.state.rng.choice(generator.rooms).players[-1].ping()
            await asyncio.sleep(1 / PROBES_A_SECOND)
        progress.remove_task(bar)

        players = sum(len(room.players) for room in generator.rooms)
        sockets = sum(len(room.clients) for room in generator.rooms)
        spectators = max(1, sockets - players)
        figures: Figures = {
            "players": players,
            "sockets": sockets,
            "seconds": round(passed, 1),
            "generator_cpu": round((time.process_time() - own_cpu) / passed, 3),
        }
        if self.server:
            figures["server_cpu"] = round((self._server_cpu() - server_cpu) / passed, 3)
            figures["server_mb"] = round(self.server_bytes() / 1e6, 1)
            figures["kb_a_socket"] = round((self.server_bytes() - self.empty_bytes) / sockets / 1e3)
        return figures | {
            "tick_lateness_ms": percentiles(samples.players),
            "spectator_lateness_ms": percentiles(samples.spectators),
            "round_trip_ms": percentiles(samples.round_trips),
            "drop_to_bar_ms": percentiles(samples.drops_to_bars),
            "generator_lag_ms": percentiles(samples.schedule_lags),
            "ticks_a_player_a_second": round(len(samples.players) / players / passed, 2),
            "frames_a_player_a_second": round(samples.sent / players / passed, 2),
            "boards_a_spectator_a_second": round(samples.boards / spectators / passed, 2),
            "frames_unsent": samples.unsent,
            "sockets_lost": samples.lost_sockets,
            "rounds_finished": samples.rounds,
            "refusals": dict(samples.refusals),
        }

    def _server_cpu(self) -> float:
        return sum(self.server.cpu_times()[:2]) if self.server else 0


@asynccontextmanager
async def harness(target: str = "wordrace") -> AsyncIterator[Harness]:
    """`target` is "wordrace", a peer's name, or the URL of a Wordrace that is already running."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with _running(target) as (url, server):
        protocol = PEER_PROTOCOLS.get(target, Wordrace)(url)
        generator = LoadGenerator(protocol)
        gc.disable()  # its pauses would count as the server's
        try:
            yield Harness(generator, server)
        finally:
            gc.enable()
            generator.close()
            if isinstance(protocol, Wordrace):
                await protocol.http.aclose()
            await asyncio.sleep(0.1)  # for the sockets to close


def install_peers() -> None:
    if not all((PEERS / "node_modules" / name).exists() for name in PEER_COMMANDS):
        install = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=PEERS, stdout=sys.stderr, check=True)


@contextmanager
def _running(target: str) -> Iterator[tuple[str, psutil.Process | None]]:
    if "://" in target:
        yield target.rstrip("/"), None
        return
    with TemporaryDirectory() as folder:
        if target in PEER_COMMANDS:
            server = Process(PEER_COMMANDS[target], Path(folder) / "server.log")
        else:
            server = Server(Path(folder))
        with _pinned_apart(server):
            try:
                yield server.url, psutil.Process(server.process.pid)
            finally:
                server.kill()


@contextmanager
def _pinned_apart(server: Process) -> Iterator[None]:
    """Starts the server, all its threads, on one core and moves this process to another."""
    if not hasattr(os, "sched_setaffinity"):
        server.start()
        yield
        return
    cores = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, {max(cores)})
        server.start()
        os.sched_setaffinity(0, {min(cores)})
        yield
    finally:
        os.sched_setaffinity(0, cores)
