"""What a room would play, for the form to show before the room is opened, or to print."""

from contextlib import AbstractAsyncContextManager

from limits import RateLimitItemPerMinute
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.drawing import ItemDrawer
from wordrace.decks.worksheet import worksheet
from wordrace.protocol.settings import NewRoom
from wordrace.throttling.fair_queue import FairQueue
from wordrace.web import bodies
from wordrace.web.access import bearer, costly, node_of, require_password

FORECASTS = RateLimitItemPerMinute(3000, 10, namespace="forecasts")

_forecasting = FairQueue(at_once=1, places_each=50, places=200)


def turn_to_forecast(request: Request) -> AbstractAsyncContextManager[None]:
    return costly(request, FORECASTS, _forecasting)


async def preview_room(request: Request) -> Response:
    await require_password(request)
    new_room = await bodies.read_json(request, NewRoom)
    async with turn_to_forecast(request):
        forecast = await ItemDrawer(node_of(request).database).forecast(new_room, bearer(request))
    return bodies.json(forecast)


async def make_worksheet(request: Request) -> Response:
    await require_password(request)
    new_room = await bodies.read_json(request, NewRoom)
    async with turn_to_forecast(request):
        sheet = await worksheet(node_of(request).database, new_room, bearer(request))
    return bodies.json(sheet)


ROUTES = [
    Route("/api/rooms/preview", preview_room, methods=["POST"]),
    Route("/api/worksheets", make_worksheet, methods=["POST"]),
]
