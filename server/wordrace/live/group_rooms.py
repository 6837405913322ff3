"""Opens and closes a group's room for the evening."""

import asyncio
from functools import partial
from random import SystemRandom
from weakref import WeakValueDictionary

from wordrace.decks.drawing import ItemDrawer
from wordrace.game import phases, stand_in_host
from wordrace.game.room import Room
from wordrace.live.cleanup import close_rooms
from wordrace.live.node import Node
from wordrace.protocol.errors import Refused
from wordrace.school.groups import evenings
from wordrace.school.groups.evenings import Evening
from wordrace.school.groups.founding import setup_of
from wordrace.store import erasing
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow
from wordrace.throttling.visitors import Visitor

_FAREWELL = "This room of the group has closed. The group's link leads to its next."

# Only saves work. Between nodes it is `evenings.begin` that decides.
_opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def last_evening(node: Node, group: CompetitionRow) -> Evening | None:
    async with node.database.reading() as session:
        return await evenings.latest(session, group.id)


async def tonight(node: Node, group: CompetitionRow) -> Evening | None:
    evening = await last_evening(node, group)
    return None if evening is None or evening.over else evening


async def open_tonight(node: Node, group: CompetitionRow, visitor: Visitor) -> str:
    """The code of tonight's room, be it this visitor's or that of someone quicker."""
    async with _opening.setdefault(group.id, asyncio.Lock()):
        last = await last_evening(node, group)
        if last and not last.over:
            return last.meeting.room_code
        if last:  # or it could deal what tonight's does
            await _close(node, last.meeting.room_code, last.meeting.host)
        room = await _new_room(node.database, group)
        code = await node.directory.open(room, visitor)
        if await evenings.begin(node.database, group, room):
            return code
        await _close(node, code, room.host.token)
    if evening := await tonight(node, group):
        return evening.meeting.room_code
    raise Refused("busy", "The group has just been changed. Try again.")


async def close(node: Node, group: CompetitionRow) -> None:
    """Its results stay."""
    if last := await last_evening(node, group):
        await _close(node, last.meeting.room_code, last.meeting.host)


async def _new_room(database: Database, group: CompetitionRow) -> Room:
    """With its items, of which the group has had none since its deck was last used up."""
    drawer, rng = ItemDrawer(database), SystemRandom()
    settings, origin = await drawer.resolve(setup_of(group), group.teacher)
    origin.competition = group.id
    room = phases.new_room("", stand_in_host.nobody(rng), settings, origin, rng)
    room.match.earlier = await evenings.dealt(database, group, settings.language)
    while wanted := room.match.wanted:
        room.match.stock(await drawer.items(room, wanted), asked_for=wanted)
    if not room.match.upcoming:
        raise Refused("nothing_to_play", "Nothing fits this group's set-up. Change it.")
    return room


async def _close(node: Node, code: str, host: str) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_room(node.database, code, host, on_closed)
