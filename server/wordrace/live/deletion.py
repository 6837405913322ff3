"""Deletes a match or a class, and closes the rooms that still hold their pupils."""

from functools import partial

from wordrace.live.cleanup import close_rooms
from wordrace.live.node import Node
from wordrace.store import erasing

_FAREWELL = "This room closed when its results were deleted."


async def delete_match_and_rooms(node: Node, match_id: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_match(node.database, match_id, on_closed)


async def delete_class_and_rooms(node: Node, class_id: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_class(node.database, class_id, on_closed)
