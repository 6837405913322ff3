"""From uvicorn's upgrade, through the app's yes or no, to picows."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NoReturn, cast
from urllib.parse import unquote

import h11
from picows import WSAutoPingStrategy, WSCloseCode
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from uvicorn import Config
from uvicorn.server import ServerState

from wordrace.protocol.wire import MAX_FRAME_BYTES
from wordrace.web.websocket.direct.connection import DirectSocket
from wordrace.web.websocket.endpoint import DIRECT

READ_BUFFER_BYTES = 2048  # to begin with
_FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
_MALFORMED = (
    b"HTTP/1.1 400 Bad Request\r\nsec-websocket-version: 13\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)
# All that picows is shown, since it refuses lawful headers such as "keep-alive, Upgrade".
_PLAIN_REQUEST = (
    b"GET / HTTP/1.1\r\nhost: wordrace\r\nconnection: Upgrade\r\nupgrade: websocket\r\n"
    b"sec-websocket-version: 13\r\nsec-websocket-key: %b\r\n\r\n"
)
_KEY = re.compile(rb"[A-Za-z0-9+/]{22}==")  # 16 bytes in base64


class _ParserLog(logging.LoggerAdapter[logging.Logger]):
    """Keeps connections and clients' mistakes out of the log, and exceptions in it."""

    info = error = logging.LoggerAdapter.debug


_parser_log = _ParserLog(logging.getLogger("picows"))


class Handshake(asyncio.Protocol):
    """What uvicorn makes for each upgrade. It asks the app, and gives way to picows on a yes."""

    def __init__(
        self, config: Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        self._config = config
        self._server = server_state
        self._app_state = app_state
        self._transport: asyncio.Transport
        self._key = b""
        self._socket: DirectSocket | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        """Called once, by uvicorn, with the whole request."""
        self._transport.pause_reading()
        try:
            request, self._key = _read_handshake(data)
        except h11.RemoteProtocolError:
            self._transport.write(_MALFORMED)
            self._transport.close()
            return
        task = asyncio.create_task(self._ask_app(self._scope(request)))
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    def shutdown(self) -> None:
        if self._socket:
            self._socket.close(WSCloseCode.SERVICE_RESTART, "")
        self._transport.close()

    def retire(self, within: float) -> None:
        """uvicorn's notice of a shutdown to come. A socket has no use for it."""

    async def _ask_app(self, scope: Any) -> None:
        self._server.connections.add(cast(Any, self))
        try:
            await self._config.loaded_app(scope, _nothing_to_receive, self._refuse)
        except _ClientGone:
            pass
        except Exception:
            _parser_log.exception("A socket failed.")
        finally:
            self._server.connections.discard(cast(Any, self))
            self._transport.close()

    def _scope(self, request: h11.Request) -> Any:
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
            raise _ClientGone
        socket = DirectSocket()
        parser = _parser_for(socket)
        self._transport.set_protocol(parser)
        parser.connection_made(self._transport)
        request = _PLAIN_REQUEST % self._key
        parser.get_buffer(-1)[: len(request)] = request
        parser.buffer_updated(len(request))
        if self._transport.is_closing():
            raise _ClientGone
        self._transport.resume_reading()
        self._socket = socket
        try:
            yield socket
        finally:
            socket.close(WSCloseCode.INTERNAL_ERROR, "fault")  # unless it has closed by now
        await socket.until_gone()


class _ClientGone(Exception):
    pass


def _read_handshake(data: bytes) -> tuple[h11.Request, bytes]:
    """With its key. uvicorn has checked the rest of RFC 6455, section 4.2.1."""
    parser = h11.Connection(h11.SERVER)
    parser.receive_data(data)
    request = parser.next_event()
    if isinstance(request, h11.Request) and request.method == b"GET":
        key, version = (
            b",".join(value for name, value in request.headers if name == wanted)
            for wanted in (b"sec-websocket-key", b"sec-websocket-version")
        )
        if _KEY.fullmatch(key) and version == b"13":
            return request, key
    raise h11.RemoteProtocolError("This is no websocket handshake.")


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
