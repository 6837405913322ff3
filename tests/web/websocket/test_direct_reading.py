"""The fast path's reader, on socket pairs in the test's own process."""

import asyncio
import socket
import sys

import pytest

from tests.matches import eventually

reading = pytest.importorskip("wordrace.web.websocket.direct.reading")
pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a transport reads for itself"),
]


class Parser(asyncio.BufferedProtocol):
    def __init__(self):
        self.buffer, self.read = bytearray(64), b""
        self.lost = asyncio.Event()

    def get_buffer(self, _hint):
        return self.buffer

    def buffer_updated(self, size):
        self.read += self.buffer[:size]

    def connection_lost(self, _error):
        self.inlet.pause_reading()
        self.lost.set()

    async def reads(self, expected):
        async def arrived():
            return self.read == expected

        await eventually(arrived)


@pytest.fixture
async def connect():
    parsers = []

    async def connect():
        near, far = socket.socketpair()
        transport, parser = await asyncio.get_running_loop().connect_accepted_socket(Parser, near)
        transport.pause_reading()
        parser.transport, parser.far, parser.inlet = transport, far, reading.take_over(transport)
        parser.inlet.resume_reading()
        parsers.append(parser)
        return parser

    yield connect
    for parser in parsers:
        if not parser.lost.is_set():
            parser.transport.abort()
        await parser.lost.wait()
        parser.far.close()


async def test_other_work_gets_a_turn_between_batches_and_no_socket_is_passed_over(
    connect, monkeypatch
):
    monkeypatch.setattr(reading, "BATCH", 4)
    parsers = [await connect() for _ in range(12)]
    for parser in parsers:
        parser.far.send(bytes(640))
    served = set()
    while not any(len(parser.read) > 64 for parser in parsers):
        served.add(sum(bool(parser.read) for parser in parsers))
        await asyncio.sleep(0)
    assert served == {0, 4, 8, 12}


async def test_a_paused_socket_keeps_its_bytes_until_it_is_resumed(connect):
    paused, other = await connect(), await connect()
    paused.inlet.pause_reading()
    paused.far.send(b"early")
    other.far.send(b"late")
    await other.reads(b"late")
    assert paused.read == b""
    paused.inlet.resume_reading()
    await paused.reads(b"early")


@pytest.mark.parametrize("unread", [b"", b"which makes the close a reset"])
async def test_a_client_that_goes_is_noticed(connect, unread):
    parser = await connect()
    parser.transport.write(unread)
    parser.far.close()
    await asyncio.wait_for(parser.lost.wait(), 20)


async def test_a_close_that_lingers_reads_no_more(connect):
    closing, other = await connect(), await connect()
    closing.transport.write(bytes(10_000_000))
    closing.transport.close()
    closing.far.send(b"more")
    other.far.send(b"late")
    await other.reads(b"late")
    assert (closing.read, closing.lost.is_set()) == (b"", False)


async def test_a_parser_that_fails_costs_only_its_own_socket(connect):
    faulty, sound = await connect(), await connect()
    faulty.buffer_updated = lambda _: 1 / 0
    for parser in faulty, sound:
        parser.far.send(b"frame")
    await asyncio.wait_for(faulty.lost.wait(), 20)
    await sound.reads(b"frame")


async def test_a_socket_that_has_gone_cannot_pause_the_next_with_its_number(connect):
    gone = await connect()
    number = gone.transport.get_extra_info("socket").fileno()
    gone.far.close()
    await gone.lost.wait()
    later = [await connect() for _ in range(3)]
    (heir,) = [own for own in later if own.transport.get_extra_info("socket").fileno() == number]
    gone.inlet.pause_reading()
    heir.far.send(b"frame")
    await heir.reads(b"frame")
