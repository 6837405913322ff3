"""Ticks every room of a process, each at a moment of its own, on a schedule that does not drift."""

import asyncio
import heapq
import math
from itertools import count
from time import monotonic
from typing import Protocol

from wordrace.game.clock import TICK_SECONDS
from wordrace.live import metrics

IDLE_GRID_SECONDS = 0.125  # idle rooms tick together, as waking up costs more than their tick
# Each step by this lands in a widest gap. Random moments cluster, and a cluster's last is late.
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


class Ticker(Protocol):
    stopped: bool

    @property
    def idle(self) -> bool:
        """Whether nobody would notice a tick that is a little late."""

    def tick(self, now: float, steps: int) -> None:
        """`steps` is more than one when ticks were missed."""


class TickScheduler:
    def __init__(self) -> None:
        self._numbers = count()
        # A heap of: when to tick, a tie-breaker, when the tick is due, and whose it is.
        self._queue: list[tuple[float, int, float, Ticker]] = []
        self._timer: asyncio.TimerHandle | None = None

    def add(self, ticker: Ticker) -> None:
        """Until it has stopped."""
        now, number = monotonic(), next(self._numbers)
        wait = (number * _GOLDEN_RATIO * TICK_SECONDS - now) % TICK_SECONDS
        self._enqueue(ticker, number, now + wait)
        self._set_timer()

    def _catch_up(self, planned: float) -> None:
        until = max(planned, monotonic())  # a timer may ring a little early
        try:
            while self._queue and self._queue[0][0] <= until:
                self._tick_next()
        finally:
            self._set_timer()

    def _tick_next(self) -> None:
        planned, number, due, ticker = heapq.heappop(self._queue)
        if ticker.stopped:
            return
        now = monotonic()
        metrics.TICK_LATENESS.observe(max(0.0, now - planned))
        steps = 1 + int(max(0.0, now - due) / TICK_SECONDS)
        self._enqueue(ticker, number, due + steps * TICK_SECONDS)
        ticker.tick(now, steps)

    def _enqueue(self, ticker: Ticker, number: int, due: float) -> None:
        planned = math.ceil(due / IDLE_GRID_SECONDS) * IDLE_GRID_SECONDS if ticker.idle else due
        heapq.heappush(self._queue, (planned, number, due, ticker))

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._queue:
            planned, loop = self._queue[0][0], asyncio.get_running_loop()
            self._timer = loop.call_later(planned - monotonic(), self._catch_up, planned)
