"""Deletes a match or a class, and closes the rooms that still hold their pupils."""

from functools import partial

from wordrace.live.node import Node
from wordrace.live.tidying import close_rooms
from wordrace.store import erasing

_FAREWELL = "This room closed when its results were deleted."


async def forget_match(node: Node, match_id: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_match(node.database, match_id, on_closed)


async def forget_class(node: Node, class_id: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_class(node.database, class_id, on_closed)
