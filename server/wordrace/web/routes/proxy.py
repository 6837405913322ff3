"""Answers nginx's `auth_request`: which node is this request for?"""

import logging
import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import parse_qs, unquote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.game.codes import as_code
from wordrace.live import placement
from wordrace.live.cluster.lease import address_of_node
from wordrace.store.database import StorageFailed
from wordrace.web.access import address_of, bearer, node_of

# Matched at the end, since the proxy may serve the game under a prefix.
_ROOM = re.compile(r"/(?:ws|api/rooms)/([^/]+)$")
_DECKS = re.compile(r"/api/decks(?:/[^/]+){0,2}$")

log = logging.getLogger(__name__)


async def route(request: Request) -> Response:
    uri = request.headers.get("x-original-uri")
    # Answers could tell rooms' codes, so not for what the proxy passes on for a client.
    if not uri or "x-forwarded-for" in request.headers:
        return Response(status_code=404)
    if not _from_a_trusted_proxy(request):
        log.warning("A proxy asked for a route, but it is not in WORDRACE_TRUSTED_PROXIES.")
        return Response(status_code=404)
    return Response(status_code=204, headers={"x-wordrace-node": await _address(request, uri)})


async def _address(request: Request, uri: str) -> str:
    node, (path, _, query) = node_of(request), uri.partition("?")
    if node.database.node:
        with suppress(StorageFailed):  # this node will say so to the client
            if room := _ROOM.search(path):
                spectator = parse_qs(query).get("role") == ["spectator"]
                return await placement.for_room(
                    node, as_code(unquote(room[1])), spectator=spectator
                )
            if path.endswith("/api/rooms"):
                return await placement.for_new_room(node)
            if _DECKS.search(path) and (teacher := bearer(request)):
                return await placement.for_deck_work(node, teacher)
    return address_of_node(node.settings)


def _from_a_trusted_proxy(request: Request) -> bool:
    for trusted in map(str.strip, node_of(request).settings.trusted_proxies.split(",")):
        with suppress(ValueError):
            if trusted == "*" or ip_address(address_of(request)) in ip_network(trusted):
                return True
    return False


ROUTES = [Route("/_route", route)]
