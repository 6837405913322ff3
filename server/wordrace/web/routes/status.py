"""About the server itself."""

import asyncio

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.modes.registry import MODES
from wordrace.store.health import takes_writes
from wordrace.web import bodies
from wordrace.web.access import node_of
from wordrace.web.invitation_address import invitation_address, network_addresses


async def health(request: Request) -> Response:
    node = node_of(request)
    # Races go on without Redis, so it is reported but does not make a node unhealthy.
    redis = {"redis": "ok" if node.relays.available else "away"} if node.relays else {}
    if node.saver.stalled or not await takes_writes(node.database):
        return bodies.json({"status": "storage", **redis}, 503)
    return bodies.json({"status": "ok", **redis})


async def metrics(_request: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def info(request: Request) -> Response:
    settings = node_of(request).settings
    networks = await asyncio.to_thread(network_addresses, settings)
    return bodies.json(
        {
            "address": invitation_address(settings),
            "networks": [own._asdict() for own in networks],
            "lan": settings.lan,
            "password": settings.password is not None,
            "room_hours": settings.room_hours,
            "result_days": settings.result_days,
            "modes": {name: mode.languages for name, mode in MODES.items()},
            "word_lists": MODES["vocabulary"].hint_languages,
        }
    )


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", metrics),
    Route("/api/info", info),
]
