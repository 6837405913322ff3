"""Refusals that several parts of a node give, in the same words."""

from wordrace.protocol.errors import Refused

ROOM_MOVED = "This room has moved. Reconnecting finds it."


def room_moved() -> Refused:
    return Refused("moved", ROOM_MOVED)


def storage_refusal() -> Refused:
    return Refused("storage", "The server cannot save right now. The game waits until it can.")
