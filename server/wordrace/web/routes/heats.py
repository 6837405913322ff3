"""An event's heats and final: for its organiser, and for whoever holds the link to one."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game.codes import digest
from wordrace.live import event_items, event_rooms
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.rules import RULES
from wordrace.protocol.settings import MAX_ROUNDS, Reference
from wordrace.school import standings
from wordrace.school.events import finalists, progress, records
from wordrace.school.events.finalists import MAX_FINALISTS, MIN_FINALISTS, Rule
from wordrace.store import competitions, erasing
from wordrace.store.tables import CompetitionRow, MeetingRow
from wordrace.throttling import rate_limits
from wordrace.web import bodies
from wordrace.web.access import (
    costly,
    node_of,
    require_bearer,
    spend,
    token_of,
    turn_to_edit,
    visitor_of,
)
from wordrace.web.routes.classes import REPORTS, own_class, reporting, tidy_name
from wordrace.web.routes.events import own_event
from wordrace.web.routes.room_preview import turn_to_forecast


class NewHeat(Struct):
    name: str
    class_id: Reference | None = None


class NewFinal(Struct):
    rule: Rule = "heats"
    finalists: Annotated[list[Reference], Meta(max_length=MAX_FINALISTS)] = []  # in its place
    items: Annotated[list[str], Meta(max_length=MAX_ROUNDS)] = []


class HeatChange(Struct):
    name: str | None = None
    voided: bool | None = None


class LinkWanted(Struct):
    renew: bool = False


async def add_heat(request: Request) -> Response:
    event, asked = await own_event(request), await bodies.read_json(request, NewHeat)
    name = tidy_name(asked.name, "A heat")
    if asked.class_id is not None:
        await own_class(request, asked.class_id)
    return await _add_and_open(request, event, name, class_id=asked.class_id)


async def add_final(request: Request) -> Response:
    database, event = node_of(request).database, await own_event(request)
    asked = await bodies.read_json(request, NewFinal)
    async with costly(request, REPORTS, reporting):
        heats = [own for own in await competitions.meetings(database, event.id) if not own.final]
        so_far = await progress.of(database, event, heats)
        table = await standings.table(database, event)
    if left := [own.name for own in heats if so_far[own.id].state in ("waiting", "running")]:
        message = f"“{left[0]}” has yet to finish its heat. Wait for it, or void it."
        raise Refused("heats_left", message, detail=left[0])
    queue, size = finalists.select_by(asked.rule, table)
    chosen = list(dict.fromkeys(asked.finalists)) or queue[:size]
    if not set(chosen) <= {own.id for own in table.places}:
        raise Refused("stale", "The table has changed. Choose the finalists again.")
    if len(chosen) < MIN_FINALISTS:
        raise Refused("malformed", f"A final takes {MIN_FINALISTS} to {MAX_FINALISTS} players.")
    async with turn_to_forecast(request):
        drawn = await event_items.for_final(database, event, asked.items)
    own = {"items": snapshot.take(drawn), "rounds": len(drawn.match.upcoming)}
    seats = finalists.seats_of(table, chosen)
    return await _add_and_open(request, event, "", final=True, finalists=seats, **own)


async def change_heat(request: Request) -> Response:
    node, meeting = node_of(request), await _own_meeting(request)
    asked = await bodies.read_json(request, HeatChange)
    name = None if asked.name is None else tidy_name(asked.name, "A heat")
    async with turn_to_edit(request):
        await records.change_meeting(node.database, meeting, name, asked.voided)
        if asked.voided:
            await event_rooms.close(node, meeting)
    return Response(status_code=204)


async def delete_heat(request: Request) -> Response:
    node, meeting = node_of(request), await _own_meeting(request)
    async with turn_to_edit(request):
        await event_rooms.close(node, meeting)
        await erasing.erase_hosts_matches(node.database, meeting.host)
        await records.remove_meeting(node.database, meeting)
    return Response(status_code=204)


async def give_link(request: Request) -> Response:
    """A key that has replaced a lost one cannot work out the old link, and so renews it."""
    node, meeting, key = node_of(request), await _own_meeting(request), token_of(request)
    renew = (await bodies.read_json(request, LinkWanted)).renew
    if renew or digest(records.host_token(meeting, key)) != meeting.host:
        async with turn_to_edit(request):
            await event_rooms.close(node, meeting)
            meeting = await records.renew_link(node.database, meeting, key)
    return bodies.json({"host_token": records.host_token(meeting, key)})


async def show_hosted(request: Request) -> Response:
    event, meeting = await _hosted(request)
    async with costly(request, REPORTS, reporting, owner=event.teacher):
        so_far = (await progress.of(node_of(request).database, event, [meeting]))[meeting.id]
    return bodies.json(
        {
            "event": event.name,
            "programme": records.programme(event),
            "name": meeting.name,
            "final": meeting.final,
            "state": so_far.state,
            "rounds": records.rounds(event, meeting),
            "played": so_far.rounds,
            "matches": so_far.matches,
        }
    )


async def open_hosted(request: Request) -> Response:
    event, meeting = await _hosted(request)
    await spend(request, rate_limits.NEW_ROOMS, owner=event.teacher)
    return await _ticket(request, event, meeting, token_of(request), 200)


async def _add_and_open(
    request: Request, event: CompetitionRow, name: str, **columns: object
) -> Response:
    database, key = node_of(request).database, token_of(request)
    await spend(request, rate_limits.NEW_ROOMS)
    async with turn_to_edit(request):
        meeting = await records.add_meeting(database, event, key, name, **columns)
    try:
        return await _ticket(request, event, meeting, records.host_token(meeting, key), 201)
    except Refused:
        await records.remove_meeting(database, meeting)
        raise


async def _ticket(
    request: Request, event: CompetitionRow, meeting: MeetingRow, token: str, status: int
) -> Response:
    visitor = await visitor_of(request, owner=event.teacher)
    code = await event_rooms.room_of(node_of(request), event, meeting, visitor)
    rules = RULES["final" if meeting.final else "heat"]
    return bodies.json(
        {"id": meeting.id, "code": code, "host_token": token, "rules": rules}, status
    )


async def _own_meeting(request: Request) -> MeetingRow:
    event = await own_event(request)
    for meeting in await competitions.meetings(node_of(request).database, event.id):
        if meeting.id == request.path_params["heat"]:
            return meeting
    raise Refused("not_found", "This event has no such heat.")


async def _hosted(request: Request) -> tuple[CompetitionRow, MeetingRow]:
    database = node_of(request).database
    meeting = await records.hosted_by(database, require_bearer(request))
    event = await competitions.find(database, "event", meeting.competition_id) if meeting else None
    if not (meeting and event):
        raise Refused("not_found", "This link no longer opens a heat.")
    return event, meeting


ROUTES = [
    Route("/api/events/{id}/heats", add_heat, methods=["POST"]),
    Route("/api/events/{id}/final", add_final, methods=["POST"]),
    Route("/api/events/{id}/heats/{heat}", change_heat, methods=["PATCH"]),
    Route("/api/events/{id}/heats/{heat}", delete_heat, methods=["DELETE"]),
    Route("/api/events/{id}/heats/{heat}/link", give_link, methods=["POST"]),
    Route("/api/heat", show_hosted),
    Route("/api/heat/room", open_hosted, methods=["POST"]),
]
