"""“Beat my run”: sending a run as a link, and racing one."""

from limits import RateLimitItemPerMinute
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game import join_and_leave, names
from wordrace.language.school_filter import is_rude_name
from wordrace.protocol.settings import Reference
from wordrace.school.ghosts import dares
from wordrace.store.tables import DareRow
from wordrace.throttling import rate_limits
from wordrace.web import bodies
from wordrace.web.access import node_of, require_bearer, spend, turn_to_edit, visitor_of
from wordrace.web.routes.rooms import open_dealt

DARES = RateLimitItemPerMinute(3000, 10, namespace="dares")  # sent or opened, by an address


class NewDare(Struct):
    match: Reference
    name: Reference = ""  # the seat's unless given


async def send_run(request: Request) -> Response:
    token, asked = require_bearer(request), await bodies.read_json(request, NewDare)
    await spend(request, DARES)
    if is_rude_name(name := names.tidy(asked.name)):
        raise join_and_leave.rude_name_refusal()
    async with turn_to_edit(request):
        dare = await dares.create(node_of(request).database, asked.match, token, name)
    return await _shown(request, dare, 201)


async def show_run(request: Request) -> Response:
    return await _shown(request, await _linked(request))


async def race_run(request: Request) -> Response:
    """The link is an invitation, as a room's code is, so it takes no password."""
    node, dare = node_of(request), await _linked(request)
    await spend(request, rate_limits.NEW_ROOMS)
    room = await dares.room_for(node.database, dare)
    return await open_dealt(request, room, await visitor_of(request))


async def _linked(request: Request) -> DareRow:
    await spend(request, DARES)
    return await dares.find(node_of(request).database, request.path_params["id"])


async def _shown(request: Request, dare: DareRow, status: int = 200) -> Response:
    node = node_of(request)
    return bodies.json(await dares.view(node.database, dare, node.settings.result_days), status)


ROUTES = [
    Route("/api/dares", send_run, methods=["POST"]),
    Route("/api/dares/{id}", show_run),
    Route("/api/dares/{id}/rooms", race_run, methods=["POST"]),
]
