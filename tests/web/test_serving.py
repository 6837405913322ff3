import asyncio
import sys

import pytest

from tests.matches import hear, racing
from tests.servers import Server

pytestmark = pytest.mark.anyio

IMPATIENT = "import wordrace.web.serving as s; s.REQUEST_SECONDS = 1; import wordrace.__main__"


@pytest.fixture
def impatient(tmp_path):
    server = Server(tmp_path)
    server.command = [sys.executable, "-c", IMPATIENT, "serve"]
    server.start()
    yield server
    server.stop()


async def test_a_connection_with_no_whole_request_is_closed_and_a_socket_is_not(impatient):
    async def closes_after(start):
        reader, writer = await asyncio.open_connection("127.0.0.1", impatient.port)
        writer.write(start)
        await asyncio.wait_for(reader.read(), 30)
        writer.close()

    async with racing(impatient) as (_, host):
        await asyncio.gather(closes_after(b""), closes_after(b"GET / HTTP/1.1\r\nHost:"))
        await host.send("ping")
        await hear(host, "pong")


async def test_an_idle_connection_outlasts_the_five_seconds_for_which_clients_reuse_it(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    for pause in (0, 5.2):
        await asyncio.sleep(pause)
        writer.write(b"HEAD /healthz HTTP/1.1\r\nHost: wordrace\r\n\r\n")
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
    writer.close()
