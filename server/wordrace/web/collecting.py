"""Keeps the garbage collector's pauses, in which no room ticks, short.

A full collection takes 280 ms at 2,000 sockets, so one comes only every few hours. Rooms and
sockets must therefore not end in reference cycles, which would pile up.
"""

import asyncio
import gc

PERIOD_SECONDS = 2


async def collect_little_and_often() -> None:
    gc.freeze()
    gc.set_threshold(20_000, 0, 5_000)
    while True:
        await asyncio.sleep(PERIOD_SECONDS)
        # Python collects by net growth. New boards replace old ones, and pile up unnoticed.
        gc.collect(1)
