"""Messages between nodes, over Redis or Valkey. Each node listens on one channel of its own."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from wordrace.live.cluster import messages
from wordrace.live.cluster.spectator_feeds import Feeds
from wordrace.live.cluster.spectator_relays import Relays

MAX_WAITING = 20_000  # messages; later ones are lost, and their relays start again
RETRY_SECONDS = 1

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[messages.Message]).decode

log = logging.getLogger(__name__)


class PubSub:
    def __init__(self, url: str, node: str) -> None:
        self.node = node
        self.connected = False
        self._url = url
        self._waiting: list[tuple[str, messages.Message]] = []
        self._due = asyncio.Event()

    def send(self, node: str, message: messages.Message) -> None:
        if self.connected and len(self._waiting) < MAX_WAITING:
            self._waiting.append((node, message))
            self._due.set()

    @asynccontextmanager
    async def running(self, feeds: Feeds, relays: Relays) -> AsyncIterator[None]:
        task = asyncio.create_task(self._stay_connected(feeds, relays))
        try:
            yield
        finally:
            await _end([task])

    async def _stay_connected(self, feeds: Feeds, relays: Relays) -> None:
        complained = False
        while True:
            try:
                await self._exchange(feeds, relays)
            except (RedisError, OSError) as error:
                if self.connected or not complained:
                    log.warning("Redis is away, and races go on. %s", error)
                complained = True
            except Exception:
                log.exception("Spectators' relays failed, and start again.")
            finally:
                self.connected = False
                self._waiting.clear()
                feeds.end_all()
                relays.end_all()
            await asyncio.sleep(RETRY_SECONDS)

    async def _exchange(self, feeds: Feeds, relays: Relays) -> None:
        redis = Redis.from_url(
            self._url,
            socket_timeout=messages.SILENCE_SECONDS,
            socket_connect_timeout=messages.SILENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),  # or it would reconnect unnoticed
        )
        async with redis:
            duties = [
                asyncio.create_task(self._listen(redis, feeds, relays)),
                asyncio.create_task(self._publish(redis)),
                asyncio.create_task(self._beat(redis, feeds, relays)),
            ]
            try:
                failed, _ = await asyncio.wait(duties, return_when=asyncio.FIRST_COMPLETED)
            finally:
                await _end(duties)
            failed.pop().result()

    async def _listen(self, redis: Redis, feeds: Feeds, relays: Relays) -> None:
        async with redis.pubsub() as inbox:
            await inbox.subscribe(_channel(self.node))
            while received := await inbox.get_message(timeout=messages.SILENCE_SECONDS):
                self.connected = True
                for message in _decode(received["data"]) if received["type"] == "message" else ():
                    if isinstance(message, messages.ToRelay):
                        await relays.receive(message)
                    else:
                        feeds.receive(message)
        raise TimeoutError("Not even this node's own heartbeat came back.")

    async def _publish(self, redis: Redis) -> None:
        while await self._due.wait():
            self._due.clear()
            bundles: defaultdict[str, list[messages.Message]] = defaultdict(list)
            for node, message in self._waiting:
                bundles[node].append(message)
            self._waiting.clear()
            async with redis.pipeline(transaction=False) as pipeline:
                for node, bundle in bundles.items():
                    pipeline.publish(_channel(node), _encode(bundle))
                await pipeline.execute()

    async def _beat(self, redis: Redis, feeds: Feeds, relays: Relays) -> None:
        while True:
            await asyncio.sleep(messages.BEAT_SECONDS)
            feeds.beat()
            relays.beat()
            # A subscription that has died says nothing, so this one is given something to say.
            await redis.publish(_channel(self.node), _encode([]))


async def _end(tasks: list[asyncio.Task[None]]) -> None:
    """On Python 3.11 a cancellation is lost if it comes just as redis-py finishes a write."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=0.1)
    await asyncio.gather(*tasks, return_exceptions=True)


def _channel(node: str) -> str:
    return f"wordrace:{node}"
