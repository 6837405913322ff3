"""Each connection takes one of the process's open files, and running out fails all else too."""

import asyncio
import logging
import sys
import time
from contextlib import suppress
from functools import cache
from typing import cast

import msgspec
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from wordrace.protocol.errors import Refused

OWN_FILES = 48  # for the database, deck jobs and the client's files
KEPT_FROM_NEWCOMERS = 32  # connections, for requests and for players who come back
MOST_FILES = 2**20
WARN_EVERY_SECONDS = 60

log = logging.getLogger(__name__)
_next_warning = 0.0


def raise_limit() -> None:
    """A process starts with room for as few as 256 files, and may take more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if hard == resource.RLIM_INFINITY else hard
        while wanted > soft >= 0:
            with suppress(ValueError, OSError):  # macOS names a limit that it does not grant
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
            wanted = wanted * 3 // 4


@cache
def most_connections() -> int:
    files = MOST_FILES
    if sys.platform != "win32":
        import resource

        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = files if soft == resource.RLIM_INFINITY else soft
    return files - OWN_FILES


def refusal() -> Refused:
    """Also tells the log, now and then."""
    global _next_warning
    if time.monotonic() >= _next_warning:
        _next_warning = time.monotonic() + WARN_EVERY_SECONDS
        log.warning(
            "Connections are being refused, since this process may have only %s open files. "
            "Raise the hard limit (ulimit -Hn, or LimitNOFILE under systemd).",
            most_connections() + OWN_FILES,
        )
    return Refused("busy", "This server has as many connections as it can hold. Try again soon.")


class CountedHttp(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """uvicorn's own limit reads a request first, so silent connections would get past it."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if len(self.connections) > most_connections():
            cast(asyncio.Transport, transport).write(_as_response(refusal()))
            transport.close()


def _as_response(refused: Refused) -> bytes:
    content = {"code": refused.code, "message": refused.message, "detail": ""}
    body = msgspec.json.encode(content)
    return (
        b"HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\n"
        b"connection: close\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)
    )
