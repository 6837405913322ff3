"""What the cluster's tests do to it."""

import asyncio
import signal
from contextlib import asynccontextmanager, contextmanager

import pytest

from testbed.recording_bots import open_room
from tests.matches import SWIM, eventually, get
from tests.servers import QUICK

MAX_SPECTATORS = 6
MARKS = [pytest.mark.anyio, pytest.mark.cluster, pytest.mark.xdist_group("cluster")]


async def healthy(cluster):
    async def all_well():
        answers = [(await get(node, "/healthz")).json() for node in cluster.nodes]
        return all(answer == {"status": "ok", "redis": "ok"} for answer in answers)

    await eventually(all_well, within=60)


async def room_on(server, **settings):
    """A node that is asked directly keeps the room. A crowded test machine can make it busy."""
    return await open_room(server.url, **{**QUICK, "items": [SWIM], **settings})


@asynccontextmanager
async def stopped(server, *how):
    await asyncio.to_thread(server.stop, *how)
    try:
        yield
    finally:
        await asyncio.to_thread(server.start)


@contextmanager
def frozen(node):
    node.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        node.process.send_signal(signal.SIGCONT)
