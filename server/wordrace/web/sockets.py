"""The socket endpoint: from the handshake, through the join, to the close."""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from starlette.websockets import WebSocket

from wordrace.live import admission, metrics
from wordrace.live.outbox import Socket, turn_away
from wordrace.protocol.errors import Refused
from wordrace.web import queued_socket
from wordrace.web.access import address_of, from_own_page, node_of

JOIN_SECONDS = 10
# An ASGI extension: a server that offers it accepts the socket and hands it over whole.
DIRECT = "wordrace.direct"

log = logging.getLogger(__name__)


class Connection(Socket, Protocol):
    async def first_frame(self) -> bytes | str | None:
        """Nothing if the socket closes first."""

    async def pass_frames(self, receive: Callable[[bytes | str], None]) -> None:
        """All the later ones, until the socket closes."""


async def play(websocket: WebSocket) -> None:
    if not from_own_page(websocket):
        log.warning("A socket from another origin was refused. Behind a proxy, pass on Host.")
        await refuse(websocket)
        return
    accept = websocket.scope.get("extensions", {}).get(DIRECT)
    with metrics.SOCKETS.track_inprogress():
        async with accept() if accept else queued_socket.accept(websocket) as connection:
            try:
                await _serve(websocket, connection)
            except Refused as refusal:
                turn_away(connection, refusal)


async def refuse(websocket: WebSocket) -> None:
    """Answers the handshake with 403."""
    await websocket.close()


async def _serve(websocket: WebSocket, connection: Connection) -> None:
    node, address = node_of(websocket), address_of(websocket)
    try:
        with node.throttles.unjoined(address, node.settings.max_unjoined):
            async with asyncio.timeout(JOIN_SECONDS):
                first = await connection.first_frame()
    except TimeoutError:
        raise Refused("join_first", f"A socket has {JOIN_SECONDS} seconds to join.") from None
    if first is None:
        return
    session = await admission.join(node, connection, websocket.path_params["code"], first, address)
    try:
        await connection.pass_frames(session.receive)
    finally:
        session.close()
