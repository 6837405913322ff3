"""An event's screen for the hall. Its link can only look."""

import asyncio

from limits import RateLimitItemPerMinute
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.protocol.errors import Refused
from wordrace.school.events import records, views
from wordrace.school.events.views import Hall
from wordrace.throttling.fair_queue import FairQueue
from wordrace.web import bodies
from wordrace.web.access import costly, node_of, require_bearer, token_of, turn_to_edit
from wordrace.web.routes.events import own_event

FRESH_SECONDS = 0.8  # however many screens ask, an event is read once in this time
READINGS = RateLimitItemPerMinute(1200, namespace="hall-readings")

_reading = FairQueue(at_once=1, places_each=50, places=200)
_recent: dict[str, asyncio.Task[Hall]] = {}  # by link


async def give_link(request: Request) -> Response:
    event = await own_event(request)
    async with turn_to_edit(request):
        token = await records.hall_token(node_of(request).database, event, token_of(request))
    return bodies.json({"token": token})


async def show_hall(request: Request) -> Response:
    link = require_bearer(request)
    if link not in _recent:
        _recent[link] = asyncio.create_task(_read(request, link))
    return bodies.json(await asyncio.shield(_recent[link]))


async def _read(request: Request, link: str) -> Hall:
    database, kept_seconds = node_of(request).database, 0.0
    try:
        if (event := await records.behind_hall_link(database, link)) is None:
            raise Refused("not_found", "This link no longer shows an event.")
        async with costly(request, READINGS, _reading, owner=event.teacher):
            hall = await views.for_hall(database, event)
        kept_seconds = FRESH_SECONDS
        return hall
    finally:
        asyncio.get_running_loop().call_later(kept_seconds, _recent.pop, link)


ROUTES = [
    Route("/api/events/{id}/hall", give_link, methods=["POST"]),
    Route("/api/hall", show_hall),
]
