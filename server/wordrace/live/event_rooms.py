"""Opens and closes the rooms of heats and finals. A meeting outlives any number of them."""

from functools import partial

from msgspec import structs

from wordrace.game import join_and_leave
from wordrace.game.codes import new_token
from wordrace.game.room import Host, Room
from wordrace.live import event_items
from wordrace.live.cleanup import close_rooms
from wordrace.live.node import Node
from wordrace.protocol.errors import Refused
from wordrace.school.events import finalists, progress, records
from wordrace.store import erasing
from wordrace.store.tables import CompetitionRow, MeetingRow
from wordrace.throttling.visitors import Visitor

_FAREWELL = "The event's organiser has closed this room."


async def room_of(node: Node, event: CompetitionRow, meeting: MeetingRow, visitor: Visitor) -> str:
    """The code of its room. If that has gone, a new one plays the rounds that are left."""
    so_far = (await progress.of(node.database, event, [meeting]))[meeting.id]
    if so_far.state == "voided":
        raise Refused("heat_over", "This heat has been voided.")
    if so_far.has_room:
        return meeting.room_code
    if so_far.state == "played":
        raise Refused("heat_over", "This heat has been played.")
    room = await event_items.restore(event, meeting.items)
    del room.match.upcoming[: so_far.rounds]
    await _prepare(node, room, meeting)
    code = await node.directory.open(room, visitor)
    if await records.move_to_room(node.database, meeting, code):
        await close(node, meeting)  # one that was ended with nothing scored
        return code
    await close(node, meeting, code)
    if (now := await records.hosted_by(node.database, meeting.host)) is None:
        raise Refused("not_found", "This link no longer opens a heat.")
    return await room_of(node, event, now, visitor)


async def close(node: Node, meeting: MeetingRow, code: str | None = None) -> None:
    on_closed = partial(close_rooms, node.directory, _FAREWELL)
    await erasing.erase_room(node.database, code or meeting.room_code, meeting.host, on_closed)


async def _prepare(node: Node, room: Room, meeting: MeetingRow) -> None:
    room.host, room.match.id = Host(meeting.host), new_token(room.rng)
    room.settings.meeting = "final" if meeting.final else "heat"
    room.origin.competition, room.origin.class_id = meeting.competition_id, meeting.class_id
    event_items.forget_source(room)
    if meeting.final:
        room.settings = structs.replace(room.settings, teams=0, leaders_only=False)
        await _seat_finalists(node, room, meeting)


async def _seat_finalists(node: Node, room: Room, meeting: MeetingRow) -> None:
    """Each seat waits for the learner who won it. For any other device, the host moves it."""
    for entrant in await finalists.entrants(node.database, meeting.finalists or ()):
        if entrant is None:
            room.roster.issued += 1  # seats are known by their order
            continue
        taken = {seat.learner for seat in room.roster.seats.values()}
        seat = join_and_leave.add_seat(room, entrant.name, entrant.character)
        seat.learner = "" if entrant.learner in taken else entrant.learner or ""
        seat.away_since, seat.named_by_host = 0, True
        room.match.finalists.append(seat.id)
    room.take_effects()
    if not room.match.finalists:
        raise Refused("heat_over", "The finalists' results have been deleted.")
