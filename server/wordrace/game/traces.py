"""A run's bar over time, which is all that a ghost is made of."""

from bisect import bisect_right

from msgspec import Struct

MAX_STEPS = 32  # in one round
EVEN_STEPS = 8

Trace = list[tuple[int, int]]  # tenths of a second into the round, and the bar from then on


def extend(trace: Trace, at: float, bar: int) -> None:
    """A full trace loses every other step, so that it still spans its round."""
    if bar == (trace[-1][1] if trace else 0):
        return
    if len(trace) >= MAX_STEPS:
        del trace[::2]
    trace.append((round(at * 10), bar))


def even(seconds: float, bar: int) -> Trace:
    """For a run of which only the end is known."""
    steps = range(1, EVEN_STEPS + 1)
    return [(round(seconds * 10 * step / EVEN_STEPS), bar * step // EVEN_STEPS) for step in steps]


class Lap(Struct):
    """One round of a recorded run."""

    trace: Trace = []
    seconds: float | None = None  # nothing if it was not solved

    def bar(self, at: float) -> int:
        """Full only as its result says, which a ruling may have changed since the recording."""
        if self.seconds is not None and at >= self.seconds:
            return 100
        steps = bisect_right(self.trace, at * 10, key=lambda step: step[0])
        return min(self.trace[steps - 1][1], 99) if steps else 0
