"""The socket endpoint, on any ASGI server."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from wordrace.live import admission, metrics
from wordrace.live.outbox import Outbox, turn_away
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Event
from wordrace.web.access import address_of, from_own_page, node_of

JOIN_SECONDS = 10
FAREWELL_SECONDS = 2  # for the last frames, since a client that never reads would block for good

log = logging.getLogger(__name__)


class QueuedSocket:
    """One writer task, fed by a bounded outbox."""

    def __init__(self, websocket: WebSocket, deadline: asyncio.Timeout) -> None:
        self._websocket = websocket
        self._deadline = deadline
        self._outbox = Outbox()
        self._waiting = asyncio.Event()
        self._closing: tuple[int, str] | None = None

    def send(self, frame: bytes, kind: type[Event]) -> None:
        if self._closing:
            return
        self._waiting.set()
        if not self._outbox.add(frame, kind):
            self._outbox = Outbox()
            turn_away(self, Refused("too_slow", "This connection fell too far behind."))

    def close(self, code: int, reason: str) -> None:
        if not self._closing:
            self._closing = code, reason
            self._waiting.set()
            self._deadline.reschedule(asyncio.get_running_loop().time() + FAREWELL_SECONDS)

    def abandon(self) -> None:
        self._closing = self._closing or (0, "")

    async def write(self) -> None:
        # Servers differ in what they raise for a socket that has gone; the reader sees it too.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox or not self._closing:
                if self._outbox:
                    await self._websocket.send_text(self._outbox.take().decode())
                else:
                    self._waiting.clear()
                    await self._waiting.wait()
            await self._websocket.close(*self._closing)


async def play(websocket: WebSocket) -> None:
    if not from_own_page(websocket):
        log.warning("A socket from another origin was refused. Behind a proxy, pass on Host.")
        await refuse(websocket)
        return
    await websocket.accept()
    with metrics.SOCKETS.track_inprogress(), suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline:
            socket = QueuedSocket(websocket, deadline)
            writer = asyncio.create_task(socket.write())
            try:
                await _read(websocket, socket)
            except Refused as refusal:
                turn_away(socket, refusal)
                await writer
            finally:
                socket.abandon()
                writer.cancel()


async def refuse(websocket: WebSocket) -> None:
    """Answers the handshake with 403."""
    await websocket.close()


async def _read(websocket: WebSocket, socket: QueuedSocket) -> None:
    node, address = node_of(websocket), address_of(websocket)
    try:
        with node.throttles.unjoined(address, node.settings.max_unjoined):
            async with asyncio.timeout(JOIN_SECONDS):
                first = await _next_frame(websocket)
    except TimeoutError:
        raise Refused("join_first", f"A socket has {JOIN_SECONDS} seconds to join.") from None
    if first is None:
        return
    joined = await admission.join(node, socket, websocket.path_params["code"], first, address)
    try:
        while (frame := await _next_frame(websocket)) is not None:
            joined.receive(frame)
    finally:
        joined.close()


async def _next_frame(websocket: WebSocket) -> str | None:
    """Nothing once the socket has closed."""
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        return None
    text: str | None = message.get("text")
    if text is None:
        raise Refused("malformed", "Frames must be JSON text, not binary.")
    return text
