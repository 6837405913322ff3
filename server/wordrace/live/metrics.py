"""What `/metrics` reports."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

ROOMS = Gauge("wordrace_rooms", "Rooms in memory")
SOCKETS = Gauge("wordrace_sockets", "Open sockets")
TICK_LATENESS = Histogram("wordrace_tick_lateness_seconds", "How late ticks ran", buckets=_SECONDS)
WRITE_LATENCY = Histogram(
    "wordrace_write_seconds", "Time to store a batch of rooms", buckets=_SECONDS
)
WRITE_FAILURES = Counter("wordrace_write_failures", "Batches of rooms that could not be stored")
DROPPED_CLIENTS = Counter("wordrace_dropped_clients", "Sockets that the server closed", ["reason"])
FAULTS = Counter("wordrace_faults", "Unexpected exceptions in rooms")
