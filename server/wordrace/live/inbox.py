"""Drags that wait for their room's next step.

Nothing reads a board between two ticks. Applied together, a room's drags cost a fraction of what
they do one by one among other rooms', and those that a later one overwrites cost nothing.
"""

from collections.abc import Iterable

from wordrace.live.outbox import Socket
from wordrace.protocol.requests import Drag

MAX_DRAGS = 200  # a class has fewer in a tick; a huge room must not save all its work for one

Arrival = tuple[Socket, Drag, float]


class Inbox:
    __slots__ = ("_drags",)

    def __init__(self) -> None:
        self._drags: dict[object, Arrival] = {}

    def add(self, socket: Socket, drag: Drag, now: float) -> bool:
        """False once it is full, and has to be taken."""
        del drag.path[:-1]  # only where the tile is now counts
        key: object
        if drag.held:
            key = (socket, drag.round, drag.tile)
            self._drags.pop(key, None)
        else:
            key = object()
        self._drags[key] = socket, drag, now
        return len(self._drags) < MAX_DRAGS

    def senders(self) -> set[Socket]:
        return {socket for socket, _, _ in self._drags.values()}

    def take(self) -> Iterable[Arrival]:
        """In order of arrival."""
        drags, self._drags = self._drags, {}
        return drags.values()
