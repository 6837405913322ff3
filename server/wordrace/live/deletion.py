"""Deletes a match or a competition, and closes the rooms that still hold their players."""

from functools import partial

from wordrace.live.cleanup import close_rooms
from wordrace.live.node import Node
from wordrace.live.running_rooms import RunningRooms
from wordrace.school.ghosts import loading
from wordrace.store import erasing

_FAREWELL = "This room closed when its results were deleted."


async def delete_match_and_rooms(node: Node, match_id: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_match(node.database, match_id, on_closed)
    await loading.refresh(node.database, [match_id], RunningRooms(node.directory))


async def delete_competition_and_rooms(node: Node, competition_id: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    raced = await loading.raced_elsewhere(node.database, competition_id)
    await erasing.erase_competition(node.database, competition_id, on_closed)
    await loading.refresh(node.database, raced, RunningRooms(node.directory))
