"""The application. Any ASGI server can run it: `uvicorn --factory wordrace.web.app:create_app`."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles

from wordrace.live import node
from wordrace.live.trust import Trust
from wordrace.protocol.errors import Refused
from wordrace.settings import Settings
from wordrace.shipped import CLIENT
from wordrace.store.database import StorageFailed
from wordrace.web import (
    bodies,
    deck_routes,
    qr_routes,
    report_routes,
    room_routes,
    routing,
    site_routes,
    sockets,
)
from wordrace.web.headers import GuardedResponses

# Some Windows registries call it text/plain, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def create_app(settings: Settings | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[dict[str, object]]:
        async with node.running(settings or Settings()) as running:
            yield {"node": running, "trust": Trust(running), "census": sockets.Census()}

    return Starlette(
        routes=[
            WebSocketRoute("/ws/{code}", sockets.play),
            *site_routes.ROUTES,
            *qr_routes.ROUTES,
            *routing.ROUTES,
            *room_routes.ROUTES,
            *deck_routes.ROUTES,
            *report_routes.ROUTES,
            WebSocketRoute("/{elsewhere:path}", sockets.refuse),
            Mount("/", StaticFiles(directory=CLIENT, html=True)),
        ],
        middleware=[Middleware(GuardedResponses), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={
            Refused: bodies.refused,
            StorageFailed: bodies.refused,
            ClientDisconnect: _unheard,
        },
        lifespan=lifespan,
    )


async def _unheard(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)
