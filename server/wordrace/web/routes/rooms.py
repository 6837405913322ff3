"""Creating a room and looking one up."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game.codes import digest, new_token
from wordrace.game.room import Host, Room
from wordrace.live import admission
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.school import learners
from wordrace.throttling import rate_limits
from wordrace.throttling.visitors import Visitor
from wordrace.web import bodies
from wordrace.web.access import (
    address_of,
    bearer,
    node_of,
    require_password,
    spend,
    token_of,
    visitor_of,
)


async def create_room(request: Request) -> Response:
    await require_password(request)
    return await open_room(request, await bodies.read_json(request, NewRoom))


async def open_room(request: Request, new_room: NewRoom) -> Response:
    node = node_of(request)
    await spend(request, rate_limits.NEW_ROOMS)
    visitor = await visitor_of(request)
    code, host_token = await node.directory.create(new_room, bearer(request), visitor)
    ticket = {"code": code, "host_token": host_token, "rules": new_room.rules}
    left_out = (await node.directory.find(code)).room.origin.own_left_out if new_room.items else []
    return bodies.json({**ticket, "left_out": left_out} if left_out else ticket, 201)


async def open_dealt(request: Request, room: Room, visitor: Visitor) -> Response:
    """One that has its items already."""
    token = new_token(room.rng)
    room.host = Host(digest(token))
    code = await node_of(request).directory.open(room, visitor)
    return bodies.json({"code": code, "host_token": token, "rules": room.rules}, 201)


async def look_up_room(request: Request) -> Response:
    node, address, code = node_of(request), address_of(request), request.path_params["code"]
    await admission.require_tries_left(node, address, code, token_of(request))
    try:
        room = (await node.directory.find(code)).room
    except Refused as refusal:
        if refusal.code == "unknown_room":
            await node.rate_limits.spend(rate_limits.WRONG_CODES, address)
        raise
    known_by = await learners.known_by(node.database, room.origin)
    about: dict[str, object]
    about = {"code": room.code, "settings": room.settings, "rules": room.rules}
    if known_by == "roster" and bearer(request) == room.host.token:
        about["class_id"] = room.origin.class_id
    return bodies.json({**about, "known_by": known_by})


ROUTES = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", look_up_room),
]
