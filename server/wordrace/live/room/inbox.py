"""Drags that wait for their room's next step.

Nothing reads a board between two ticks. Applied together, a room's drags cost a fraction of what
they do one by one among other rooms', and those that a later one overwrites are skipped. Only
a player who is followed has each drag applied as it arrives.
"""

from collections.abc import Iterable

from wordrace.live.outbox import Socket
from wordrace.protocol.requests import SkimmedDrag

MAX_DRAGS = 200  # a class has fewer in a tick; a huge room must not save all its work for one

Arrival = tuple[Socket, SkimmedDrag, float]


def without_overwritten(arrivals: Iterable[Arrival]) -> Iterable[Arrival]:
    """Every drop, and the last position of each tile that is still held, in order of arrival."""
    kept: dict[object, Arrival] = {}
    for number, arrival in enumerate(arrivals):
        socket, drag, _ = arrival
        tile = (socket, drag.round, drag.tile)
        kept.pop(tile, None)
        kept[tile if drag.held else number] = arrival
    return kept.values()
