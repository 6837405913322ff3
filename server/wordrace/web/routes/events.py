"""Events, for the teacher key that organises them."""

from limits import RateLimitItemPerMinute
from msgspec import Struct, field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.live import deletion, event_items
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.school.events import records, views
from wordrace.store import competitions
from wordrace.store.tables import CompetitionRow
from wordrace.web import bodies
from wordrace.web.access import (
    costly,
    node_of,
    require_bearer,
    require_password,
    spend,
    turn_to_edit,
)
from wordrace.web.routes.classes import REPORTS, Naming, reporting, tidy_name
from wordrace.web.routes.room_preview import turn_to_forecast

NEW_EVENTS = RateLimitItemPerMinute(200, 10, namespace="new-events")


class NewEvent(Struct):
    name: str
    settings: NewRoom = field(default_factory=NewRoom)


async def create_event(request: Request) -> Response:
    database, teacher = node_of(request).database, require_bearer(request)
    await require_password(request)
    asked = await bodies.read_json(request, NewEvent)
    name = tidy_name(asked.name, "An event")
    await spend(request, NEW_EVENTS)
    async with turn_to_forecast(request):
        drawn = await event_items.draw(database, asked.settings, teacher)
    async with turn_to_edit(request):
        event = await records.create(database, teacher, name, drawn)
    return bodies.json({"id": event.id, "name": event.name}, 201)


async def show_event(request: Request) -> Response:
    event = await own_event(request)
    async with costly(request, REPORTS, reporting, owner=event.teacher):
        return bodies.json(await views.for_organiser(node_of(request).database, event))


async def rename_event(request: Request) -> Response:
    event = await own_event(request)
    name = tidy_name((await bodies.read_json(request, Naming)).name, "An event")
    async with turn_to_edit(request):
        await records.rename(node_of(request).database, event, name)
    return Response(status_code=204)


async def delete_event(request: Request) -> Response:
    event = await own_event(request)
    async with turn_to_edit(request):
        await deletion.delete_competition_and_rooms(node_of(request), event.id)
    return Response(status_code=204)


async def own_event(request: Request) -> CompetitionRow:
    teacher = require_bearer(request)
    event = await competitions.find(node_of(request).database, "event", request.path_params["id"])
    if event is None or event.teacher != teacher:
        raise Refused("not_found", "This teacher key has no such event.")
    return event


ROUTES = [
    Route("/api/events", create_event, methods=["POST"]),
    Route("/api/events/{id}", show_event),
    Route("/api/events/{id}", rename_event, methods=["PATCH"]),
    Route("/api/events/{id}", delete_event, methods=["DELETE"]),
]
