"""A socket on any ASGI server: one writer task, fed by a bounded outbox."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from wordrace.live.outbox import FAREWELL_SECONDS, Outbox, not_text, too_slow, turn_away
from wordrace.protocol.events import Event


class QueuedSocket:
    def __init__(self, websocket: WebSocket, deadline: asyncio.Timeout) -> None:
        self._websocket = websocket
        self._deadline = deadline
        self._outbox = Outbox()
        self._waiting = asyncio.Event()
        self.closing: tuple[int, str] | None = None

    def send(self, frame: bytes, kind: type[Event]) -> None:
        if self.closing:
            return
        self._waiting.set()
        if not self._outbox.add(frame, kind):
            self._outbox = Outbox()
            turn_away(self, too_slow())

    def close(self, code: int, reason: str) -> None:
        if not self.closing:
            self.closing = code, reason
            self._waiting.set()
            self._deadline.reschedule(asyncio.get_running_loop().time() + FAREWELL_SECONDS)

    async def first_frame(self) -> str | None:
        return await self._next_frame()

    async def pass_frames(self, receive: Callable[[str], None]) -> None:
        while (frame := await self._next_frame()) is not None:
            receive(frame)

    async def write(self) -> None:
        # Servers differ in what they raise for a socket that has gone; the reader sees it too.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox or not self.closing:
                if self._outbox:
                    await self._websocket.send_text(self._outbox.take().decode())
                else:
                    self._waiting.clear()
                    await self._waiting.wait()
            await self._websocket.close(*self.closing)

    async def _next_frame(self) -> str | None:
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            return None
        text: str | None = message.get("text")
        if text is None:
            raise not_text()
        return text


@asynccontextmanager
async def accept(websocket: WebSocket) -> AsyncIterator[QueuedSocket]:
    await websocket.accept()
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline:
            socket = QueuedSocket(websocket, deadline)
            writer = asyncio.create_task(socket.write())
            try:
                yield socket
                if socket.closing:
                    await writer
            finally:
                socket.closing = socket.closing or (0, "")  # a room may yet try to write
                writer.cancel()
