import asyncio

import pytest
import websockets

from tests.matches import eventually, hear, racing
from tests.servers import QUICK_TICKS, serving

pytestmark = pytest.mark.anyio

IMPATIENT = """
from wordrace.web import server
from wordrace.web.websocket.direct import connection
server.REQUEST_SECONDS, connection.WATCH_SECONDS = 1, 0.3
"""


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("impatient"), preamble=IMPATIENT + QUICK_TICKS) as server:
        yield server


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


async def test_a_quiet_socket_stays_for_as_long_as_it_answers_pings(impatient):
    async def away():
        return (await hear(host, "room"))["players"][-1]["online"] is False

    async with racing(impatient) as (ticket, host):
        url = f"ws://127.0.0.1:{impatient.port}/ws/{ticket.code}"
        async with websockets.connect(url, ping_interval=None) as dead:
            await dead.send('{"type": "join", "role": "player"}')
            await dead.recv()
            dead.transport.pause_reading()
            await eventually(away)
            dead.transport.abort()
        await host.send("ping")
        await hear(host, "pong")


async def test_an_idle_connection_outlasts_the_five_seconds_for_which_clients_reuse_it(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    for pause in (0, 5.2):
        await asyncio.sleep(pause)
        writer.write(b"HEAD /healthz HTTP/1.1\r\nHost: wordrace\r\n\r\n")
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
    writer.close()
