"""Headers that guard responses, and the check that a change comes from our own pages."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordrace.protocol.errors import Refused
from wordrace.web import bodies
from wordrace.web.access import node_of
from wordrace.web.origins import require_own_page

_HEADERS = {
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",  # files are kept but checked, so an upgrade shows at once
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src {}; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HOST = re.compile(r"(?P<name>[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?P<port>:\d{1,5})?", re.A | re.I)
# A browser never runs these as a page, and a first visit fetches dozens of them.
_NO_DOCUMENTS = ("text/javascript", "text/css", "application/json", "font/")


class GuardedResponses:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                _guard(MutableHeaders(scope=message), request)
            await send(message)

        app, request = self._app, Request(scope)
        try:
            if (page := _asking_page(request)) is not None:
                await require_own_page(request, page)
        except Refused as refusal:
            app = await bodies.refused(request, refusal)
        await app(scope, receive, send_with_headers)


def _asking_page(request: Request) -> str | None:
    """Programs name none, and pass."""
    if request.method not in ("GET", "HEAD"):
        return request.headers.get("origin")
    # Only so that a page under an unknown name is told why, which its socket could not be.
    referrer = request.headers.get("referer", "")
    own = referrer.partition("//")[2].startswith(f"{request.headers.get('host')}/")
    return referrer if own and "/api/" in request.scope["path"] else None


def _guard(headers: MutableHeaders, request: Request) -> None:
    headers.update(_HEADERS)
    if not headers.get("content-type", "").startswith(_NO_DOCUMENTS):
        headers["content-security-policy"] = _POLICY.format(" ".join(_connect_sources(request)))
        # A link can hold a room's code, and an old one a token.
        headers["referrer-policy"] = "strict-origin"
    if "etag" in headers:  # which is all that a cache needs
        del headers["last-modified"], headers["accept-ranges"]


def _connect_sources(request: Request) -> list[str]:
    """Safari before 15.4 does not count a page's own sockets as `'self'`, so they are named."""
    hosts = [request.headers.get("host", "")]
    if public_url := node_of(request).settings.public_url:
        hosts.append(public_url.host or "")
    sources = ["'self'"]
    for host in filter(None, map(_HOST.fullmatch, hosts)):
        # A policy cannot spell an IPv6 address, and a proxy may have left the port out.
        name = "*" if host["name"].startswith("[") else host["name"]
        sources += [f"{scheme}://{name}{host['port'] or ':*'}" for scheme in ("ws", "wss")]
    return sources
