"""A room's own time, which passes only while its server runs."""

from msgspec import Struct

from wordrace.protocol.events import PauseReason

TICK_SECONDS = 0.5
FROZEN_AFTER_SECONDS = 3  # without a tick: the process was stopped, and nobody could play
INSTANT = 1e-7  # keeps two frames in order where the system's clock is too coarse to


class Clock(Struct):
    played: float = 0  # stands still while the room is paused
    elapsed: float = 0  # does not
    running_since: float = 0  # in elapsed time
    ticks: int = 0
    stops: set[PauseReason] = set()
    last_read: float | None = None  # the caller's time; meaningless after a restart

    def advance(self, now: float) -> None:
        passed = 0 if self.last_read is None else now - self.last_read
        if passed > FROZEN_AFTER_SECONDS:
            passed = TICK_SECONDS
        self.last_read = now
        self.elapsed += passed
        if self.stops:
            self.running_since = self.elapsed
        else:
            self.played += passed or INSTANT

    @property
    def paused(self) -> PauseReason | None:
        reasons: tuple[PauseReason, ...] = ("storage", "host", "empty")
        return next((reason for reason in reasons if reason in self.stops), None)
