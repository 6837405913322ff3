"""Counts what an address does across all nodes. While Redis is away it allows everything."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from limits import RateLimitItem
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from redis import RedisError
from redis.asyncio import BlockingConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

CONNECTIONS = 4
PATIENCE_SECONDS = 1  # a join waits for the answer
REST_SECONDS = 3  # after a failure, so that not every join waits


class RedisLimits:
    def __init__(self, url: str) -> None:
        self._pool = BlockingConnectionPool.from_url(
            url,
            max_connections=CONNECTIONS,
            timeout=PATIENCE_SECONDS,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        options: dict[str, Any] = {"key_prefix": "wordrace", "connection_pool": self._pool}
        storage = RedisStorage(url, implementation="redispy", **options)
        self._limiter = FixedWindowRateLimiter(storage)
        self._resting_until = 0.0

    async def test(self, limit: RateLimitItem, address: str) -> bool:
        return await self._allows(lambda: self._limiter.test(limit, address))

    async def hit(self, limit: RateLimitItem, address: str) -> bool:
        return await self._allows(lambda: self._limiter.hit(limit, address))

    async def aclose(self) -> None:
        await self._pool.aclose()

    async def _allows(self, ask: Callable[[], Awaitable[bool]]) -> bool:
        if time.monotonic() < self._resting_until:
            return True
        try:
            return await ask()
        except (RedisError, OSError):
            self._resting_until = time.monotonic() + REST_SECONDS
            return True
