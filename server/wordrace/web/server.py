"""Runs the app on uvicorn, tuned for many small frames."""

import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

import uvicorn
from starlette.applications import Starlette

from wordrace.protocol.wire import MAX_FRAME_BYTES
from wordrace.settings import Settings
from wordrace.web import open_files
from wordrace.web.garbage_collection import collect_little_and_often

BACKLOG = 4096  # a whole school may reconnect at once
REQUEST_SECONDS = 10.0  # to send a request's head; between one and two of these pass
CROWDED_SECONDS = 1.0  # in its place, when open files run short
# Longer than httpx's 5 s, or a connection can close just as a client reuses it.
KEEP_ALIVE_SECONDS = 10
_TCP_OPTIONS = {
    # Frames for a slow client then wait in its outbox, where a newer state replaces an older one.
    "TCP_NOTSENT_LOWAT": 16 * 1024,
    # Milliseconds. Closing alone never ends a connection whose client has stopped reading.
    "TCP_USER_TIMEOUT": 60_000,
}


def listen(settings: Settings) -> socket.socket:
    host = "0.0.0.0" if settings.lan else "127.0.0.1"
    listener = socket.create_server((host, settings.port), backlog=BACKLOG)
    for name, value in _TCP_OPTIONS.items():
        with suppress(AttributeError, OSError):  # not every system has them
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener


def serve(
    app: Starlette, settings: Settings, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    open_files.raise_limit()
    config = uvicorn.Config(
        app,
        backlog=BACKLOG,
        loop="wordrace.web.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        http=open_files.CountedHttp,
        ws=_socket_protocol(),
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # 70 KB a socket, for frames too small to gain from it
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=1,
    )
    _Server(config, on_ready).run([listener])


def _socket_protocol() -> Any:
    return "wordrace.web.websocket.direct:Handshake" if find_spec("picows") else "websockets-sansio"


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready
        self._waiting: set[tuple[Any, object]] = set()
        self._swept_at = 0.0

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            collect_little_and_often()
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        free = open_files.most_connections() - len(self.server_state.connections)
        patience = REQUEST_SECONDS if free > open_files.KEPT_FROM_NEWCOMERS else CROWDED_SECONDS
        if time.monotonic() > self._swept_at + patience:
            self._swept_at = time.monotonic()
            self._close_silent_connections()
        return await super().on_tick(counter)

    def _close_silent_connections(self) -> None:
        """uvicorn would wait for ever for a request that never comes, or never ends."""
        waiting = {
            (connection, connection.cycle)
            for connection in self.server_state.connections
            if hasattr(connection, "cycle")  # websockets have none
            and (connection.cycle is None or connection.cycle.response_complete)
        }
        for connection, _ in waiting & self._waiting:
            connection.transport.close()
        self._waiting = waiting
