import asyncio
from contextlib import closing, suppress
from unittest.mock import Mock

import pytest

from testbed.services import Redis
from tests.live.cluster.nodes import MARKS
from tests.matches import eventually
from wordrace.live.cluster import messages, pubsub
from wordrace.live.cluster.spectator_relays import Relays

pytestmark = MARKS


@pytest.mark.usefixtures("started")  # for its check that Redis is installed
async def test_a_node_hears_again_after_redis_restarts_though_a_cancellation_is_lost(monkeypatch):
    beating, feeds = asyncio.Event(), Mock()

    async def beat(*_):
        if not beating.is_set():
            beating.set()
            with suppress(asyncio.CancelledError):  # as redis-py can on Python 3.11
                await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def hears_itself():
        own.send("a", messages.Watching("relay", 1))
        return feeds.receive.called

    monkeypatch.setattr(pubsub.PubSub, "_beat", beat)
    with closing(Redis()) as redis:
        redis.start()
        own = pubsub.PubSub(redis.url, "a")
        async with own.running(feeds, Mock()):
            await beating.wait()
            redis.stop()
            await asyncio.sleep(0.2)  # so that it finds Redis away
            redis.start()
            await eventually(hears_itself)


async def test_spectators_are_sent_to_reconnect_when_a_letter_is_lost():
    socket, relays = Mock(), Relays(Mock())
    relay = relays.admit(socket, "CDFHJK", "owner")
    picture = messages.Picture(1, 10, [messages.Frame("Welcome", b"welcome")])
    await relays.receive(messages.ToRelay(relay.id, 1, picture))
    await relays.receive(messages.ToRelay(relay.id, 2, None))
    assert (socket.send.call_count, socket.close.called) == (1, False)
    await relays.receive(messages.ToRelay(relay.id, 4, None))
    socket.close.assert_called_once_with(1012, "moved")
    assert relays.owner_of("CDFHJK") is None
