"""Exchanges the launcher's ticket for this computer's teacher key."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game.codes import digest
from wordrace.protocol.errors import Refused
from wordrace.store import owners
from wordrace.web import bodies
from wordrace.web.access import node_of, require_bearer, token_of
from wordrace.web.sign_in import SignIn


class Ticket(Struct):
    ticket: Annotated[str, Meta(max_length=100)]


async def sign_in(request: Request) -> Response:
    """Of the browser's key and the computer's, one that owns nothing gives way to the other."""
    browsers, given = require_bearer(request), await bodies.read_json(request, Ticket)
    own: SignIn | None = request.app.state.sign_in
    if own is None or not own.redeem(given.ticket):
        raise Refused("unknown_token", "This link has been used. Start Wordrace again.")
    database, key = node_of(request).database, own.key()
    in_use = digest(key) != browsers and await owners.has_anything(database, browsers)
    if in_use and not await owners.has_anything(database, digest(key)):
        key, in_use = token_of(request), False
        own.keep(key)
    return bodies.json({"key": key, "ask": in_use})


ROUTES = [Route("/api/sign-in", sign_in, methods=["POST"])]
