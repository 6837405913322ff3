"""The Starlette app: its routes, and what runs for as long as it does."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute

from wordrace.decks.tatoeba_fetch import TatoebaFetcher
from wordrace.live import node
from wordrace.live.trusted_keys import TrustedKeys
from wordrace.package_paths import CLIENT
from wordrace.protocol.errors import Refused
from wordrace.settings import Settings
from wordrace.store.database import StorageFailed
from wordrace.web import bodies
from wordrace.web.client_files import ClientFiles
from wordrace.web.routes import (
    assignments,
    attempts,
    dares,
    deck_shares,
    decks,
    desk,
    events,
    groups,
    hall,
    heats,
    learners,
    memory,
    proxy,
    qr,
    reports,
    room_preview,
    rooms,
    rosters,
    rulings,
    search,
    sentence_preview,
    setups,
    sign_in,
    status,
    tables,
    tatoeba,
    term,
)
from wordrace.web.security_headers import GuardedResponses
from wordrace.web.websocket import endpoint

# Some Windows registries call it text/plain, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")


def create_app(settings: Settings | None = None) -> Starlette:
    """Without settings, they are read from the environment at the start."""
    app = Starlette(
        routes=[
            WebSocketRoute("/ws/{code}", endpoint.play),
            *status.ROUTES,
            *qr.ROUTES,
            *sign_in.ROUTES,
            *proxy.ROUTES,
            *rooms.ROUTES,
            *tatoeba.ROUTES,
            *decks.ROUTES,
            *search.ROUTES,
            *room_preview.ROUTES,
            *sentence_preview.ROUTES,
            *reports.ROUTES,
            *rosters.ROUTES,
            *learners.ROUTES,
            *rulings.ROUTES,
            *tables.ROUTES,
            *desk.ROUTES,
            *events.ROUTES,
            *heats.ROUTES,
            *hall.ROUTES,
            *setups.ROUTES,
            *groups.ROUTES,
            *deck_shares.ROUTES,
            *assignments.ROUTES,
            *attempts.ROUTES,
            *dares.ROUTES,
            *memory.ROUTES,
            *term.ROUTES,
            WebSocketRoute("/{elsewhere:path}", endpoint.refuse),
            Mount("/", ClientFiles(directory=CLIENT, html=True)),
        ],
        middleware=[Middleware(GuardedResponses), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={
            Refused: bodies.refused,
            StorageFailed: bodies.refused,
            ClientDisconnect: _unheard,
        },
        lifespan=lifespan,
    )
    app.state.settings = settings
    app.state.sign_in = None  # only the launcher has one
    app.state.census = endpoint.Census()
    return app


@asynccontextmanager
async def lifespan(app: Starlette) -> AsyncIterator[None]:
    """Opens the database and runs the rooms. An app that mounts this one has to enter it."""
    async with node.running(app.state.settings or Settings()) as running:
        app.state.node = running
        app.state.trust = TrustedKeys(running)
        app.state.tatoeba = TatoebaFetcher()
        try:
            yield
        finally:
            await app.state.tatoeba.cancel()


async def _unheard(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)
