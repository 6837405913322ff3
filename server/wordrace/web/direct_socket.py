"""The fast path: a uvicorn websocket protocol on picows.

The app sees each handshake as usual. Once it accepts, frames go from the parser straight to the
session and from the room straight to the transport, with no queue or task between.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NoReturn, cast
from urllib.parse import unquote

import h11
from picows import WSAutoPingStrategy, WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from uvicorn import Config
from uvicorn.server import ServerState

from wordrace.live.outbox import FAREWELL_SECONDS, Outbox, not_text, too_slow, turn_away
from wordrace.live.session import FRAME_BURST, FRAMES_A_SECOND, Allowance, too_fast
from wordrace.protocol.events import Event
from wordrace.protocol.wire import MAX_FRAME_BYTES
from wordrace.web.sockets import DIRECT

WATCH_SECONDS = 10  # between looks at a socket
PING_AT_LOOK, GIVE_UP_AT_LOOK = 3, 5  # since its last frame
READ_BUFFER_BYTES = 2048  # to begin with
WRITE_BUFFER_BYTES = 4096  # past this, frames wait in an outbox
_TEXT = WSMsgType.TEXT
_FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class _ParserLog(logging.LoggerAdapter[logging.Logger]):
    """Keeps connections and clients' mistakes out of the log, and exceptions in it."""

    info = error = logging.LoggerAdapter.debug


_parser_log = _ParserLog(logging.getLogger("picows"))


class DirectSocket(WSListener):
    __slots__ = (
        "_backlog",
        "_early",
        "_farewell",
        "_fragments",
        "_gone",
        "_looks",
        "_other_frames",
        "_receive",
        "_transport",
        "_watch",
        "_woken",
    )

    def __init__(self) -> None:
        self._transport: WSTransport
        self._early: list[bytes] = []  # until the join has been dealt with
        self._receive: Callable[[bytes], None] = self._keep
        self._fragments: bytearray | None = None
        self._other_frames = Allowance(FRAMES_A_SECOND, FRAME_BURST)
        self._backlog: Outbox | None = None  # only while the transport's buffer is full
        self._farewell: asyncio.TimerHandle | None = None
        self._watch: asyncio.TimerHandle | None = None
        self._looks = 0
        self._woken = asyncio.get_running_loop().create_future()
        self._gone = False

    # What the app and the rooms call

    def send(self, frame: bytes, kind: type[Event]) -> None:
        if self._backlog is None:
            self._transport.send(_TEXT, frame)
        elif not self._backlog.add(frame, kind):
            self._backlog = None
            turn_away(self, too_slow())

    def close(self, code: int | WSCloseCode, reason: str) -> None:
        if self._farewell or self._gone:
            return
        self._receive = self._overlook
        backlog, self._backlog = self._backlog, None
        while backlog:
            self._transport.send(_TEXT, backlog.take())
        self._transport.send_close(cast(WSCloseCode, code), reason.encode())
        abort = self._transport.underlying_transport.abort
        self._farewell = asyncio.get_running_loop().call_later(FAREWELL_SECONDS, abort)

    async def first_frame(self) -> bytes | None:
        await self._sleep()
        return self._early.pop(0) if self._early else None

    async def pass_frames(self, receive: Callable[[bytes], None]) -> None:
        if not (self._farewell or self._gone):
            self._receive = receive
        while self._early:
            receive(self._early.pop(0))
        await self.until_gone()

    async def until_gone(self) -> None:
        while not self._gone:
            self._transport.underlying_transport.resume_reading()
            await self._sleep()

    # What picows calls

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        transport.underlying_transport.set_write_buffer_limits(high=WRITE_BUFFER_BYTES)
        self._watch_for_silence()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self._looks = 0
        if frame.msg_type is _TEXT and frame.fin:
            self._receive(frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            self.close(WSCloseCode.OK, "")
            transport.disconnect()
        elif self._other_frames.take():
            self._on_other_frame(frame)
        else:
            self._stop_listening()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._gone = True
        self._receive = lambda _: None  # no cycle is left, since full collections are rare
        for timer in filter(None, (self._farewell, self._watch)):
            timer.cancel()
        self._wake()

    def pause_writing(self) -> None:
        if self._backlog is None and not self._transport.is_close_frame_sent:
            self._backlog = Outbox()

    def resume_writing(self) -> None:
        backlog, self._backlog = self._backlog, None
        while backlog:
            self._transport.send(_TEXT, backlog.take())

    def _watch_for_silence(self) -> None:
        """picows' own pings take a task a socket, and a quarter of an idle server's time."""
        self._looks += 1
        if self._looks == GIVE_UP_AT_LOOK:
            self.close(WSCloseCode.GOING_AWAY, "silent")
            return
        if self._looks == PING_AT_LOOK:
            self._transport.send_ping()
        loop = asyncio.get_running_loop()
        together = loop.time() % (WATCH_SECONDS / 10)  # so that one waking serves many sockets
        self._watch = loop.call_later(WATCH_SECONDS - together, self._watch_for_silence)

    def _on_other_frame(self, frame: WSFrame) -> None:
        match frame.msg_type:
            case WSMsgType.PING if self._backlog is None:
                self._transport.send_pong(frame.get_payload_as_bytes())
            case WSMsgType.BINARY if not self._farewell:
                turn_away(self, not_text())
            case WSMsgType.TEXT:
                self._fragments = bytearray(frame.get_payload_as_memoryview())
            case WSMsgType.CONTINUATION:
                self._continue(frame)

    def _continue(self, frame: WSFrame) -> None:
        if self._fragments is None:
            self.close(WSCloseCode.PROTOCOL_ERROR, "no message to continue")
        elif len(self._fragments) + frame.payload_size > MAX_FRAME_BYTES:
            self.close(WSCloseCode.MESSAGE_TOO_BIG, "too_large")
        else:
            self._fragments += frame.get_payload_as_memoryview()
            if frame.fin:
                whole, self._fragments = bytes(self._fragments), None
                self._receive(whole)

    def _keep(self, frame: bytes) -> None:
        self._early.append(frame)
        self._transport.underlying_transport.pause_reading()
        self._wake()

    def _overlook(self, _frame: bytes) -> None:
        """Reading goes on after a close, to hear the client's own, but not at any price."""
        if not self._other_frames.take():
            self._stop_listening()

    def _stop_listening(self) -> None:
        if not self._farewell:
            turn_away(self, too_fast())
        self._transport.underlying_transport.pause_reading()

    async def _sleep(self) -> None:
        try:
            await self._woken
        finally:
            self._woken = asyncio.get_running_loop().create_future()

    def _wake(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)


class Handshake(asyncio.Protocol):
    """What uvicorn makes for each upgrade. It asks the app, and gives way to picows on a yes."""

    def __init__(
        self, config: Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        self._config = config
        self._server = server_state
        self._app_state = app_state
        self._transport: asyncio.Transport
        self._request = b""
        self._socket: DirectSocket | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        """Called once, by uvicorn, with the whole request."""
        self._request = data
        self._transport.pause_reading()
        task = asyncio.create_task(self._ask_app())
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    def shutdown(self) -> None:
        if self._socket:
            self._socket.close(WSCloseCode.SERVICE_RESTART, "")
        self._transport.close()

    def retire(self, within: float) -> None:
        """uvicorn's notice of a shutdown to come. A socket has no use for it."""

    async def _ask_app(self) -> None:
        self._server.connections.add(cast(Any, self))
        try:
            await self._config.loaded_app(self._scope(), _nothing_to_receive, self._refuse)
        except (h11.RemoteProtocolError, UnicodeError):  # picows quotes a bad header in ASCII
            await self._refuse({})
        except _Unacceptable:
            pass
        except Exception:
            _parser_log.exception("A socket failed.")
        finally:
            self._server.connections.discard(cast(Any, self))
            self._transport.close()

    def _scope(self) -> Any:
        parser = h11.Connection(h11.SERVER)
        parser.receive_data(self._request)
        request = cast(h11.Request, parser.next_event())
        path, _, query = request.target.partition(b"?")
        return {
            "type": "websocket",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "scheme": "ws",
            "client": self._transport.get_extra_info("peername", ())[:2] or None,
            "path": unquote(path),
            "raw_path": path,
            "query_string": query,
            "headers": list(request.headers),
            "state": self._app_state,
            "extensions": {DIRECT: self._accept},
        }

    async def _refuse(self, _message: object) -> None:
        """The app sends nothing but a refusal this way."""
        if not self._transport.is_closing():
            self._transport.write(_FORBIDDEN)

    @asynccontextmanager
    async def _accept(self) -> AsyncIterator[DirectSocket]:
        if self._transport.is_closing():
            raise _Unacceptable
        socket = DirectSocket()
        parser = _parser_for(socket)
        self._transport.set_protocol(parser)
        parser.connection_made(self._transport)
        while self._request:
            buffer = parser.get_buffer(-1)
            part, self._request = self._request[: len(buffer)], self._request[len(buffer) :]
            buffer[: len(part)] = part
            parser.buffer_updated(len(part))
        if self._transport.is_closing() or parser.listener is None:
            raise _Unacceptable
        self._transport.resume_reading()
        self._socket = socket
        try:
            yield socket
        finally:
            socket.close(WSCloseCode.INTERNAL_ERROR, "fault")  # unless it has closed by now
        await socket.until_gone()


class _Unacceptable(Exception):
    """The client has gone, or picows has refused its handshake."""


async def _nothing_to_receive() -> NoReturn:
    raise NotImplementedError("This server passes frames through its extension alone.")


def _parser_for(socket: DirectSocket) -> Any:
    # picows only documents servers that own their port, so its version is pinned for this call.
    return WSProtocol(
        host_port=None,
        ws_path=None,
        is_client_side=False,
        ws_listener_factory=lambda _request: socket,
        logger=_parser_log,
        disconnect_on_exception=True,
        websocket_handshake_timeout=None,
        enable_auto_ping=False,
        auto_ping_idle_timeout=0,
        auto_ping_reply_timeout=0,
        auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
        enable_auto_pong=False,  # it would write without bound to a client that does not read
        max_frame_size=MAX_FRAME_BYTES,
        extra_headers=None,
        read_buffer_init_size=READ_BUFFER_BYTES,
    )
