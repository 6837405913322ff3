"""Who is asking, and whether they may."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from hmac import compare_digest
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import unquote

from limits import RateLimitItem
from starlette.requests import HTTPConnection, Request

from wordrace.game.codes import digest
from wordrace.live.node import Node
from wordrace.live.trusted_keys import TrustedKeys
from wordrace.protocol.errors import Refused
from wordrace.throttling import rate_limits
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.visitors import Visitor
from wordrace.web.sign_in import SignIn

MIN_KEY_LENGTH = 22

_editing = FairQueue(at_once=2, places_each=50, places=200)


def node_of(connection: HTTPConnection) -> Node:
    node: Node | None = getattr(connection.app.state, "node", None)
    if node is None:
        raise RuntimeError("Wordrace has not started. Enter wordrace.asgi.lifespan(app) first.")
    return node


def _trust_of(request: Request) -> TrustedKeys:
    trust: TrustedKeys = request.app.state.trust
    return trust


def address_of(connection: HTTPConnection) -> str:
    """Whom limits count against. Already the forwarded address, if a trusted proxy gave it."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    # One device can pick any address in its network's /64.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def bearer(request: Request) -> str | None:
    """The digest of the host token or teacher key that the request carries."""
    token = token_of(request)
    return digest(token) if len(token) >= MIN_KEY_LENGTH else None


def require_bearer(request: Request) -> str:
    if key := bearer(request):
        return key
    raise Refused("unknown_token", "This needs a key or token, sent as “Authorization: Bearer …”.")


def is_launchers(request: Request) -> bool:
    """Whether it carries the key of the teacher who started the server on their own computer."""
    own: SignIn | None = request.app.state.sign_in
    return own is not None and own.is_kept(token_of(request))


async def visitor_of(request: Request, *, owner: str | None = None) -> Visitor:
    """`owner` is for a route that knows whose room or result is asked for: that key is trusted."""
    visitor = await _trust_of(request).visitor(owner or bearer(request), address_of(request))
    return Visitor(owner, time.time()) if owner and not visitor.trusted else visitor


async def spend(request: Request, limit: RateLimitItem, *, owner: str | None = None) -> None:
    """Counts a request against its address or, past that limit, a trusted key's own reserve."""
    await _with_reserve(node_of(request).rate_limits.spend, request, limit, owner)


@asynccontextmanager
async def costly(
    request: Request, limit: RateLimitItem, turns: FairQueue, *, owner: str | None = None
) -> AsyncIterator[None]:
    """Around work that takes this process's CPU: counts it, and waits for the visitor's turn."""
    await spend(request, limit, owner=owner)
    async with turns.paced(await visitor_of(request, owner=owner)):
        yield


@asynccontextmanager
async def turn_to_edit(request: Request, *, owner: str | None = None) -> AsyncIterator[None]:
    """Around a change to what is stored, since all visitors share the database's writer."""
    async with (
        _editing.place(await visitor_of(request, owner=owner)) as place,
        _editing.turn(place),
    ):
        yield


async def _with_reserve(
    count: Callable[[RateLimitItem, str], Awaitable[None]],
    request: Request,
    limit: RateLimitItem,
    owner: str | None = None,
) -> None:
    try:
        await count(limit, address_of(request))
    except Refused:
        visitor = await visitor_of(request, owner=owner)
        if not visitor.trusted:
            raise
        await count(rate_limits.reserve_of(limit), visitor.account)


async def require_password(request: Request) -> None:
    node = node_of(request)
    if node.settings.password is None:
        return
    given = unquote(request.headers.get("x-wordrace-password", ""))
    if given:
        await _with_reserve(node.rate_limits.check, request, rate_limits.WRONG_PASSWORDS)
        if compare_digest(digest(given), digest(node.settings.password.get_secret_value())):
            if key := bearer(request):
                _trust_of(request).note_password(key)
            return
        await spend(request, rate_limits.WRONG_PASSWORDS)
    raise Refused("wrong_password", "This server needs its password for that.")
