"""How often one address may do things. A school of 500 behind one stays well under these."""

from typing import TYPE_CHECKING

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from wordrace.protocol.errors import Refused

if TYPE_CHECKING:
    from wordrace.throttling.redis_limits import RedisLimits

WRONG_CODES = RateLimitItemPerMinute(2000, 5, namespace="wrong-codes")  # and tokens
WRONG_PASSWORDS = RateLimitItemPerMinute(100, 5, namespace="wrong-passwords")
NEW_ROOMS = RateLimitItemPerMinute(3000, 10, namespace="new-rooms")
UPLOADS = RateLimitItemPerMinute(600, 10, namespace="uploads")
SEARCHES = RateLimitItemPerMinute(20_000, 10, namespace="searches")
RESERVE_DIVISOR = 5


def reserve_of(limit: RateLimitItem) -> RateLimitItem:
    """What each trusted key has to itself once its address has used the limit up."""
    amount = limit.amount // RESERVE_DIVISOR
    return type(limit)(amount, limit.multiples, namespace=f"{limit.namespace}-reserve")


class RateLimits:
    """A node always counts for itself too, so that the limits hold while Redis is away."""

    def __init__(self, shared: "RedisLimits | None" = None) -> None:
        self._shared = shared
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def check(self, limit: RateLimitItem, address: str) -> None:
        """Refuses an address that has used its limit up."""
        if not await self._limiter.test(limit, address):
            raise _too_often()
        if self._shared and not await self._shared.test(limit, address):
            raise _too_often()

    async def spend(self, limit: RateLimitItem, address: str) -> None:
        if not await self._limiter.hit(limit, address):
            raise _too_often()
        if self._shared and not await self._shared.hit(limit, address):
            raise _too_often()


def _too_often() -> Refused:
    return Refused(
        "too_fast", "There were too many attempts from your network. Wait a few minutes."
    )
