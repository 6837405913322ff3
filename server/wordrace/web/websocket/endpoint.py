"""The socket endpoint: from the handshake, through the join, to the close."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from starlette.websockets import WebSocket

from wordrace.live import admission, metrics
from wordrace.live.outbox import Socket, turn_away
from wordrace.protocol.errors import Refused
from wordrace.web import open_files
from wordrace.web.access import address_of, node_of
from wordrace.web.origins import require_own_page
from wordrace.web.websocket import queued

JOIN_SECONDS = 10
# Past its address's limit a socket is only hurried, or silent ones would keep all others out.
HURRIED_JOIN_SECONDS = 2
# An ASGI extension: a server that offers it accepts the socket and hands it over whole.
DIRECT = "wordrace.direct"

log = logging.getLogger(__name__)


class Connection(Socket, Protocol):
    async def first_frame(self) -> bytes | str | None:
        """Nothing if the socket closes first."""

    async def pass_frames(self, receive: Callable[[bytes | str], None]) -> None:
        """All the later ones, until the socket closes."""


@dataclass(slots=True)
class Census:
    """This process's open sockets."""

    silent: Counter[str] = field(default_factory=Counter)  # by address
    spoken: int = 0


async def play(websocket: WebSocket) -> None:
    try:
        if "origin" in websocket.headers:  # programs send none
            await require_own_page(websocket, websocket.headers["origin"])
    except Refused as refusal:
        log.warning("A socket was refused. %s", refusal.message)
        await refuse(websocket)
        return
    accept = websocket.scope.get("extensions", {}).get(DIRECT)
    with metrics.SOCKETS.track_inprogress():
        async with accept() if accept else queued.accept(websocket) as connection:
            try:
                await _serve(websocket, connection)
            except Refused as refusal:
                turn_away(connection, refusal)


async def refuse(websocket: WebSocket) -> None:
    """Answers the handshake with 403."""
    await websocket.close()


async def _serve(websocket: WebSocket, connection: Connection) -> None:
    node, address, code = node_of(websocket), address_of(websocket), websocket.path_params["code"]
    census: Census = websocket.app.state.census
    first = await _first_frame(connection, census.silent, address, node.settings.max_unjoined)
    if first is None:
        return
    census.spoken += 1
    try:
        crowded = census.spoken > open_files.most_connections() - open_files.KEPT_FROM_NEWCOMERS
        full = open_files.refusal() if crowded else None
        session = await admission.join(node, connection, code, first, address, for_newcomers=full)
        try:
            await connection.pass_frames(session.receive)
        finally:
            session.close()
    finally:
        census.spoken -= 1


async def _first_frame(
    connection: Connection, silent: Counter[str], address: str, limit: int
) -> bytes | str | None:
    hurried = silent[address] >= limit
    silent[address] += 1
    try:
        async with asyncio.timeout(HURRIED_JOIN_SECONDS if hurried else JOIN_SECONDS):
            return await connection.first_frame()
    except TimeoutError:
        if hurried:
            message = "Too many connections from your network are waiting to join."
            raise Refused("busy", message) from None
        raise Refused("join_first", f"A socket has {JOIN_SECONDS} seconds to join.") from None
    finally:
        silent[address] -= 1
        if not silent[address]:
            del silent[address]
