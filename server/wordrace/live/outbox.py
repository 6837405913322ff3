"""Frames waiting for one socket. A room adds to it and never waits."""

import logging
from collections.abc import Hashable
from typing import Protocol

from wordrace.live import metrics
from wordrace.protocol import events, wire
from wordrace.protocol.errors import Refused, close_code

MAX_FRAMES = 500
MAX_BYTES = 1024 * 1024
MAX_HANDS = 50  # frames; past either of these, the oldest hands are left out
MAX_HAND_BYTES = 128 * 1024
INTERNAL_ERROR = 1011
FAREWELL_SECONDS = 2  # for the last frames, since a client that never reads would block for good

# Each of these says all there is to say, so a client that lags gets only the newest.
_STATES = {events.Tick, events.Boards, events.RoomState, events.Console, events.Reactions}

log = logging.getLogger(__name__)


class Socket(Protocol):
    """The sending half of a connection. Neither call blocks or raises."""

    def send(self, frame: bytes, kind: type[events.Event]) -> None: ...

    def close(self, code: int, reason: str) -> None:
        """After the frames that were sent, unless the client does not take them."""


class Outbox:
    __slots__ = ("_added", "_bytes", "_frames", "_hands")

    def __init__(self) -> None:
        self._frames: dict[Hashable, bytes] = {}
        self._bytes = 0
        self._added = 0
        self._hands: list[int] = []  # their keys, the oldest first

    def __bool__(self) -> bool:
        return bool(self._frames)

    def add(self, frame: bytes, kind: type[events.Event]) -> bool:
        """False once the client is so far behind that it should be dropped."""
        self._added += 1
        key = kind if kind in _STATES else self._added
        self._bytes += len(frame) - len(self._frames.pop(key, b""))
        self._frames[key] = frame
        if kind is events.Hand:
            self._keep_latest_hands()
        return len(self._frames) <= MAX_FRAMES and self._bytes <= MAX_BYTES

    def take(self) -> bytes:
        frame = self._frames.pop(next(iter(self._frames)))
        self._bytes -= len(frame)
        return frame

    def _keep_latest_hands(self) -> None:
        """Following must not cost a slow client its socket, and `boards` makes up for a gap."""
        hands = self._hands = [key for key in (*self._hands, self._added) if key in self._frames]
        size = sum(len(self._frames[key]) for key in hands)
        while len(hands) > MAX_HANDS or size > MAX_HAND_BYTES:
            dropped = len(self._frames.pop(hands.pop(0)))
            size -= dropped
            self._bytes -= dropped


def too_slow() -> Refused:
    return Refused("too_slow", "This connection fell too far behind.")


def not_text() -> Refused:
    return Refused("malformed", "Frames must be JSON text, not binary.")


def tell(socket: Socket, event: events.Event) -> None:
    socket.send(wire.encode(event), type(event))


def as_error(refusal: Refused) -> events.Error:
    return events.Error(refusal.code, refusal.message, refusal.detail)


def turn_away(socket: Socket, refusal: Refused) -> None:
    metrics.DROPPED_CLIENTS.labels(refusal.code).inc()
    tell(socket, as_error(refusal))
    socket.close(close_code(refusal.code), refusal.code)


def close_for_fault(socket: Socket) -> None:
    """Call while handling a frame's exception. Its sender pays, or any client could end a room."""
    log.exception("A frame could not be handled.")
    metrics.FAULTS.inc()
    socket.close(INTERNAL_ERROR, "fault")
