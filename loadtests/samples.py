"""What the load generator saw during one measurement."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

TICK_SECONDS = 0.5
MOST_LATENESS_MS = 50  # the target for 99% of ticks


@dataclass
class TickSchedule:
    """When one room's ticks are due, as a client can tell: by the promptest one so far."""

    zero: float = float("inf")

    def lateness(self, tick: int, now: float) -> float:
        zero = now - tick * TICK_SECONDS
        if zero < self.zero:
            self.zero = zero
        return zero - self.zero


@dataclass
class Samples:
    players: "array[float]" = field(default_factory=lambda: array("f"))  # tick lateness, seconds
    spectators: "array[float]" = field(default_factory=lambda: array("f"))
    round_trips: list[float] = field(default_factory=list)
    drops_to_bars: list[float] = field(default_factory=list)
    schedule_lags: list[float] = field(default_factory=list)  # the generator's own
    sent: int = 0
    unsent: int = 0  # due, but the socket was full or gone, or the generator a whole beat behind
    lost_sockets: int = 0
    rounds: int = 0
    boards: int = 0  # frames that show a spectator every board
    refusals: Counter[str] = field(default_factory=Counter)


def percentiles(seconds: Sequence[float]) -> dict[str, float] | None:
    """In milliseconds."""
    if not seconds:
        return None
    ordered = sorted(seconds)
    shares = {"p50": 0.5, "p99": 0.99, "max": 1}
    return {
        name: round(1000 * ordered[int(share * (len(ordered) - 1))], 1)
        for name, share in shares.items()
    }
