"""Who is asking, and whether they may."""

from hmac import compare_digest
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import unquote, urlsplit

from starlette.requests import HTTPConnection, Request

from wordrace.game.codes import digest
from wordrace.live import throttles
from wordrace.live.node import Node
from wordrace.protocol.errors import Refused

MIN_KEY_LENGTH = 22


def node_of(connection: HTTPConnection) -> Node:
    node: Node = connection.state.node
    return node


def address_of(connection: HTTPConnection) -> str:
    """Whom limits count against. Already the forwarded address, if a trusted proxy gave it."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    # One device can pick any address in its network's /64.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def bearer(request: Request) -> str | None:
    """The digest of the host token or teacher key that the request carries."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or len(token.strip()) < MIN_KEY_LENGTH:
        return None
    return digest(token.strip())


def require_bearer(request: Request) -> str:
    if key := bearer(request):
        return key
    raise Refused("unknown_token", "This needs a key or token, sent as “Authorization: Bearer …”.")


async def require_password(request: Request) -> None:
    node, address = node_of(request), address_of(request)
    if node.settings.password is None:
        return
    given = unquote(request.headers.get("x-wordrace-password", ""))
    if given:
        await node.throttles.check(throttles.WRONG_PASSWORDS, address)
        if compare_digest(digest(given), digest(node.settings.password.get_secret_value())):
            return
        await node.throttles.spend(throttles.WRONG_PASSWORDS, address)
    raise Refused("wrong_password", "This server needs its password for that.")


def from_own_page(connection: HTTPConnection) -> bool:
    """False for a page of another site. Programs send no `Origin`, and pass."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    own = [f"//{connection.headers.get('host', '')}", str(node_of(connection).settings.public_url)]
    try:
        page, servers = urlsplit(origin), map(urlsplit, own)
        # A proxy that passes on nginx's `$host` leaves the port out.
        return page.hostname is not None and any(
            server.hostname == page.hostname and server.port in (None, page.port)
            for server in servers
        )
    except ValueError:
        return False
