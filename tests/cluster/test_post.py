import asyncio
from contextlib import closing
from unittest.mock import Mock

import pytest

from loadtests.services import Redis
from tests.cluster.nodes import MARKS
from tests.matches import eventually
from wordrace.live.cluster import letters, post
from wordrace.live.cluster.relays import Relays

pytestmark = MARKS


@pytest.mark.usefixtures("started")  # for its check that Redis is installed
async def test_a_node_hears_again_after_redis_fails_in_the_middle_of_a_heartbeat(monkeypatch):
    monkeypatch.setattr(letters, "BEAT_SECONDS", 0)
    monkeypatch.setattr(post, "RETRY_SECONDS", 0.05)
    letter, feeds = letters.Watching("relay", 1), Mock()

    async def comes_back():
        own.send("a", letter)
        return feeds.receive.called

    with closing(Redis()) as redis:
        own = post.Post(redis.url, "a")
        async with own.running(feeds, Mock()):
            for _ in range(4):
                redis.start()
                feeds.reset_mock()
                await eventually(comes_back)
                redis.stop()
                await asyncio.sleep(0)


async def test_spectators_are_sent_to_reconnect_when_a_letter_is_lost():
    socket, relays = Mock(), Relays(Mock())
    relay = relays.admit(socket, "CDFHJK", "owner")
    picture = letters.Picture(1, 10, [letters.Frame("Welcome", b"welcome")])
    await relays.receive(letters.ToRelay(relay.id, 1, picture))
    await relays.receive(letters.ToRelay(relay.id, 2, None))
    assert (socket.send.call_count, socket.close.called) == (1, False)
    await relays.receive(letters.ToRelay(relay.id, 4, None))
    socket.close.assert_called_once_with(1012, "moved")
    assert relays.owner_of("CDFHJK") is None
