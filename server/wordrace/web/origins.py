"""Tells this server's own pages from those of other sites."""

import asyncio
import socket
from functools import cache
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from starlette.requests import HTTPConnection

from wordrace.protocol.errors import Refused
from wordrace.web.access import node_of

_LOCAL_ENDINGS = (".local", ".localhost")  # no site on the internet has these


async def require_own_page(connection: HTTPConnection, page_url: str) -> None:
    """Matching `Host` is not enough: any site can point its own name at this server's address."""
    settings = node_of(connection).settings
    page = _parsed(page_url)
    if settings.public_url and _serves(_parsed(str(settings.public_url)), page):
        return
    if not _serves(_parsed(f"//{connection.headers.get('host', '')}"), page):
        reason = "The page's address is not this server's. Behind a proxy, pass on Host."
        raise Refused("wrong_origin", reason)
    if page.scheme == "https" and connection.scope["scheme"] in ("https", "wss"):
        return  # the browser has checked the name against the certificate
    name = (page.hostname or "").removesuffix(".")
    if not (_is_local(name) or name in settings.host_names or name in await _machine_names()):
        reason = (
            "This came through a proxy that is not in WORDRACE_TRUSTED_PROXIES."
            if page.scheme == "https"
            else "This server does not go by that name. Add it to WORDRACE_ALLOWED_HOSTS."
        )
        raise Refused("wrong_origin", reason)


def _parsed(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        _ = parts.port  # parsed on demand
    except ValueError:
        return urlsplit("")
    return parts


def _serves(server: SplitResult, page: SplitResult) -> bool:
    # A proxy that passes on nginx's `$host` leaves the port out.
    same_name = page.hostname is not None and server.hostname == page.hostname
    return same_name and server.port in (None, page.port)


def _is_local(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return f".{name}".endswith(_LOCAL_ENDINGS)
    return True


async def _machine_names() -> set[str]:
    own = socket.gethostname().lower()
    return {own, own.partition(".")[0], await asyncio.to_thread(_full_name)}


@cache
def _full_name() -> str:
    """May wait for DNS."""
    return socket.getfqdn().lower()
