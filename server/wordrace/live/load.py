"""How close this process is to its limit. Past the limit every tick is late at once."""

import asyncio
import time
from collections import deque
from statistics import median

SAMPLE_SECONDS = 0.25
SAMPLES = 12  # so that one slow moment, such as a big room's reveal, decides nothing
BUSY_SHARE = 0.8  # of a core
BUSY_LAG_SECONDS = 0.04  # for a process that shares its core, and so never gets that much of it


class Load:
    def __init__(self) -> None:
        self.share = 0.0  # of a core, spent in the event loop
        self.near_limit = False
        self.attentive_seconds = 0.0  # a clock that slows down when the event loop is held up
        self._shares = deque([0.0] * SAMPLES, maxlen=SAMPLES)
        self._lags = deque([0.0] * SAMPLES, maxlen=SAMPLES)

    def note(self, share: float, lag_seconds: float) -> None:
        self._shares.append(share)
        self._lags.append(lag_seconds)
        self.share = median(self._shares)
        self.near_limit = self.share > BUSY_SHARE or median(self._lags) > BUSY_LAG_SECONDS

    async def watch(self) -> None:
        while True:
            began, worked = time.monotonic(), time.thread_time()
            await asyncio.sleep(SAMPLE_SECONDS)
            self.attentive_seconds += SAMPLE_SECONDS
            passed = time.monotonic() - began
            self.note((time.thread_time() - worked) / passed, passed - SAMPLE_SECONDS)
