"""From uvicorn's upgrade, through the app's yes or no, to picows."""

import asyncio
import logging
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
from wordrace.web.websocket.direct import reading
from wordrace.web.websocket.direct.connection import DirectSocket
from wordrace.web.websocket.endpoint import DIRECT

READ_BUFFER_BYTES = 2048  # to begin with
_FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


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
        inlet = reading.take_over(self._transport)
        socket = DirectSocket(inlet)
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
        inlet.resume_reading()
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
