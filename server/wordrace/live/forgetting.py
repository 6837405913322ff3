"""Deletes a match or a class, and closes the rooms that still hold their pupils."""

from collections.abc import Iterable

from wordrace.live.node import Node
from wordrace.protocol.errors import Refused
from wordrace.store import erasing


async def forget_match(node: Node, match_id: str) -> None:
    _close(node, await erasing.erase_match(node.database, match_id))
    await erasing.empty_log(node.database)


async def forget_class(node: Node, class_id: str) -> None:
    _close(node, await erasing.erase_class(node.database, class_id))
    await erasing.empty_log(node.database)


def _close(node: Node, codes: Iterable[str]) -> None:
    """A room on another node stops by itself, when that node finds its row gone."""
    for code in codes:
        if actor := node.directory.actors.get(code):
            actor.stop(Refused("room_closed", "This room closed when its results were deleted."))
