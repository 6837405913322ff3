"""When a room ticks: on a schedule that does not drift, at a moment of its own."""

import asyncio
import math
from collections.abc import Callable
from itertools import count
from time import monotonic

from wordrace.game.clock import TICK_SECONDS
from wordrace.live import metrics

LAZY_GRID_SECONDS = 0.125  # idle rooms tick together, as waking up costs more than their tick
# Each step by this lands in the widest gap. Random moments cluster, and a cluster's last is late.
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2
_beats_made = count()


class Beat:
    def __init__(self, tick: Callable[[float, int], None], lazy: Callable[[], bool]) -> None:
        """`tick` is given the time, and the steps since its last call: one, unless it is late."""
        self._tick = tick
        self._lazy = lazy
        now, own_moment = monotonic(), next(_beats_made) * _GOLDEN_RATIO * TICK_SECONDS
        self._due = self._wake_at = now + (own_moment - now) % TICK_SECONDS
        self._timer = self._schedule()

    def stop(self) -> None:
        self._timer.cancel()
        self._tick = lambda *_: None  # no cycle is left, since full collections are rare

    def _schedule(self) -> asyncio.TimerHandle:
        self._wake_at = self._due
        if self._lazy():
            self._wake_at = math.ceil(self._due / LAZY_GRID_SECONDS) * LAZY_GRID_SECONDS
        return asyncio.get_running_loop().call_later(self._wake_at - monotonic(), self._wake)

    def _wake(self) -> None:
        now = monotonic()
        metrics.TICK_LATENESS.observe(max(0.0, now - self._wake_at))
        steps = 1 + int(max(0.0, now - self._due) / TICK_SECONDS)
        self._due += steps * TICK_SECONDS
        self._timer = self._schedule()
        self._tick(now, steps)
