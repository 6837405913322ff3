"""Lets whoever runs the server fetch a pair of languages from Tatoeba into a deck."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordrace.decks.jobs.messages import Download, Job
from wordrace.decks.tatoeba_fetch import TatoebaFetcher
from wordrace.formats import TATOEBA_URL
from wordrace.protocol.errors import Refused
from wordrace.throttling import rate_limits
from wordrace.web import bodies
from wordrace.web.access import (
    is_launchers,
    node_of,
    require_bearer,
    require_password,
    spend,
    visitor_of,
)

Code = Annotated[str, Meta(pattern=r"^[a-z]{2,3}$")]


class Pair(Struct, forbid_unknown_fields=True):
    languages: tuple[Code, Code]


async def status(request: Request) -> Response:
    fetch = _fetcher(request).of(require_bearer(request))
    return bodies.json({"allowed": _may_ask(request), "fetch": fetch})


async def start(request: Request) -> Response:
    teacher, settings = require_bearer(request), node_of(request).settings
    if not _may_ask(request):
        raise Refused("not_allowed", "Only whoever runs this server can fetch from Tatoeba.")
    await require_password(request)
    await spend(request, rate_limits.UPLOADS)
    first, second = (await bodies.read_json(request, Pair)).languages
    if first == second:
        raise Refused("malformed", "Choose two different languages.")
    download = Download([first, second], settings.tatoeba_url or TATOEBA_URL)
    job = Job(settings.database, teacher, download)
    return bodies.json(_fetcher(request).start(job, download, await visitor_of(request)), 202)


async def cancel(request: Request) -> Response:
    if _fetcher(request).of(require_bearer(request)):
        await _fetcher(request).cancel()
    return Response(status_code=204)


def _may_ask(request: Request) -> bool:
    return is_launchers(request) or node_of(request).settings.password is not None


def _fetcher(request: Request) -> TatoebaFetcher:
    fetcher: TatoebaFetcher = request.app.state.tatoeba
    return fetcher


ROUTES = [
    Route("/api/decks/tatoeba", status),
    Route("/api/decks/tatoeba", start, methods=["POST"]),
    Route("/api/decks/tatoeba", cancel, methods=["DELETE"]),
]
