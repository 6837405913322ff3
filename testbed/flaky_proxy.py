"""A TCP proxy on loopback that behaves like bad Wi-Fi."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random

# A cut closes both ends. A blackout swallows everything from then on, and tells neither.
MISHAPS = {"stall": 5, "cut": 4, "blackout": 1}


@dataclass(frozen=True)
class Conditions:
    calm: float  # mean seconds between one connection's mishaps
    delay: float = 0  # seconds in each direction, give or take the jitter
    jitter: float = 0
    stall: float = 0  # seconds, at the most


class FlakyProxy:
    def __init__(self, port: int, conditions: Conditions, rng: Random) -> None:
        self._port = port
        self._conditions = conditions
        self._rng = rng
        self._links: set[asyncio.Task[None]] = set()
        self.mishaps: Counter[str] = Counter()

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[str]:
        """Yields its URL."""
        async with await asyncio.start_server(self._accept, "127.0.0.1", 0) as server:
            try:
                yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            finally:
                server.close()
                for link in self._links:
                    link.cancel()
                await asyncio.gather(*self._links, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = _Link(self._conditions, Random(self._rng.random()), self.mishaps)
        task = asyncio.create_task(link.run(reader, writer, self._port))
        self._links.add(task)
        task.add_done_callback(self._links.discard)
        task.add_done_callback(lambda _: writer.transport.abort())


class _Link:
    def __init__(self, conditions: Conditions, rng: Random, mishaps: Counter[str]) -> None:
        self._conditions = conditions
        self._rng = rng
        self._mishaps = mishaps
        self._open = asyncio.Event()
        self._open.set()

    async def run(
        self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter, port: int
    ) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        try:
            async with asyncio.TaskGroup() as tasks:
                parts = [
                    tasks.create_task(self._suffer_until_cut()),
                    tasks.create_task(self._carry(from_client, to_server)),
                    tasks.create_task(self._carry(from_server, to_client)),
                ]
                await asyncio.wait(parts, return_when=asyncio.FIRST_COMPLETED)
                for part in parts:
                    part.cancel()
        finally:
            to_server.transport.abort()

    async def _suffer_until_cut(self) -> None:
        rng = Random(self._rng.random())  # its own, so that traffic does not change the mishaps
        while True:
            await asyncio.sleep(rng.expovariate(1 / self._conditions.calm))
            (mishap,) = rng.choices(list(MISHAPS), list(MISHAPS.values()))
            self._mishaps[mishap] += 1
            if mishap == "cut":
                return
            self._open.clear()
            if mishap == "blackout":
                await asyncio.Future()
            await asyncio.sleep(rng.uniform(0, self._conditions.stall))
            self._open.set()

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        """Late but in order, as TCP would. The end of the stream is as late as the rest."""
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        loop = asyncio.get_running_loop()

        def set_off(chunk: bytes) -> None:
            jitter = self._rng.uniform(-self._conditions.jitter, self._conditions.jitter)
            under_way.put_nowait((loop.time() + self._conditions.delay + jitter, chunk))

        async def read() -> None:
            with suppress(ConnectionError):
                while chunk := await source.read(65536):
                    set_off(chunk)
            set_off(b"")

        reading = asyncio.create_task(read())
        try:
            while True:
                due, chunk = await under_way.get()
                await asyncio.sleep(due - loop.time())
                await self._open.wait()
                if not chunk or sink.is_closing():
                    return
                sink.write(chunk)
        finally:
            reading.cancel()
