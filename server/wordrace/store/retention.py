"""Tells how old stored things are, though the system's clock may have jumped since their date."""

import sys
import time
from itertools import accumulate

import msgspec

from wordrace.store.database import Database
from wordrace.store.tables import CalendarRow

DAY = 86400
DRIFT_SECONDS = 60  # a smaller step is the clock being trimmed
# While no server runs, nothing tells a jump from time that passed. A longer gap counts as a jump.
LONGEST_STOP_SECONDS = 31 * DAY


class Jump(msgspec.Struct, array_like=True):
    seconds: float  # negative if backwards
    ago: float


class Calendar:
    def __init__(self, seen_at: float, jumps: list[Jump], longest_kept: float) -> None:
        self._seen_at = seen_at
        self._jumps = jumps  # the latest first
        self._longest_kept = longest_kept
        self._steady: float | None = None

    @classmethod
    async def load(cls, database: Database, longest_kept: float) -> "Calendar":
        async with database.reading() as session:
            row = await session.get(CalendarRow, 1)
        if row is None:
            return cls(time.time(), [], longest_kept)
        return cls(row.seen_at, msgspec.convert(row.jumps, list[Jump]), longest_kept)

    async def save(self, database: Database) -> None:
        self._read_clocks()
        values = {"seen_at": self._seen_at, "jumps": msgspec.to_builtins(self._jumps)}
        upsert = database.insert(CalendarRow).values(id=1, **values)
        async with database.writing() as session:
            await session.exec(upsert.on_conflict_do_update(index_elements=["id"], set_=values))

    def cutoff(self, kept_seconds: float) -> float:
        """Whatever is dated before this is surely that old, on whichever side of a jump it was."""
        self._read_clocks()
        since = accumulate(jump.seconds for jump in self._jumps if jump.ago < kept_seconds)
        return self._seen_at - kept_seconds - max([0, *since])

    def _read_clocks(self) -> None:
        now, steady = time.time(), _steady_seconds()
        shown = now - self._seen_at
        passed = shown if self._steady is None else steady - self._steady
        if not 0 <= passed <= LONGEST_STOP_SECONDS:
            passed = 0
        for jump in self._jumps:
            jump.ago += passed
        self._jumps = [jump for jump in self._jumps if jump.ago < self._longest_kept]
        if abs(shown - passed) > DRIFT_SECONDS:
            self._jumps.insert(0, Jump(shown - passed, ago=0))
        self._seen_at, self._steady = now, steady


def _steady_seconds() -> float:
    """Nobody can set this clock, and it goes on while a laptop sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()
