"""Keeps the garbage collector's pauses, in which no room ticks, short.

A full collection takes 280 ms at 2,000 sockets, so one comes only every few hours. Rooms and
sockets must therefore not end in reference cycles, which would pile up.
"""

import asyncio
import gc

PERIOD_SECONDS = 2
FULL_EVERY = 5_000  # periods


def collect_little_and_often() -> None:
    """Call once, when the server has started."""
    gc.freeze()
    gc.set_threshold(20_000, 0, FULL_EVERY)
    _collect(1)


def _collect(period: int) -> None:
    # Python would wait for net growth, while new boards that replace old ones pile up unexamined.
    gc.collect(1 if period % FULL_EVERY else 2)
    asyncio.get_running_loop().call_later(PERIOD_SECONDS, _collect, period + 1)
