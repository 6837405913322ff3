"""Drags that wait for their room's next step.

Nothing reads a board between two ticks. Decoded and applied together, a room's drags cost a
fraction of what they do one by one among other rooms', and those that a later one overwrites are
skipped. Only a player who is followed has each drag applied as it arrives.
"""

from collections.abc import Callable

from wordrace.live.outbox import Socket
from wordrace.protocol import wire
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import SkimmedDrag

MAX_DRAGS = 200  # a class has fewer in a tick; a huge room must not save all its work for one

Arrival = tuple[Socket, SkimmedDrag, float]


class Inbox:
    """In columns, since objects that wait for half a second have left the processor's cache."""

    __slots__ = ("_frames", "_times", "senders")

    def __init__(self) -> None:
        self.senders: list[Socket] = []
        self._frames: list[bytes | str] = []
        self._times: list[float] = []

    def add(self, socket: Socket, frame: bytes | str, now: float) -> None:
        self.senders.append(socket)
        self._frames.append(frame)
        self._times.append(now)

    def take(self, refuse: Callable[[Socket, Refused], None]) -> list[Arrival]:
        """Every drop, and the last position of each tile that is still held, as they arrived."""
        kept: list[Arrival] = []
        moved_later = set()
        while self.senders:
            socket, frame, at = self.senders.pop(), self._frames.pop(), self._times.pop()
            try:
                drag = wire.skim_drag(frame)
            except Refused as refusal:
                refuse(socket, refusal)
                continue
            tile = (socket, drag.round, drag.tile)
            if not (drag.held and tile in moved_later):
                moved_later.add(tile)
                kept.append((socket, drag, at))
        return kept[::-1]
