"""Runs the app on uvicorn, tuned for many small frames."""

import gc
import socket
from collections.abc import Callable

import uvicorn

from wordrace.protocol.wire import MAX_FRAME_BYTES
from wordrace.settings import Settings
from wordrace.web.app import create_app

BACKLOG = 4096  # a whole school may reconnect at once


def listen(settings: Settings) -> socket.socket:
    host = "0.0.0.0" if settings.lan else "127.0.0.1"
    return socket.create_server((host, settings.port), backlog=BACKLOG)


def serve(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        create_app(settings),
        backlog=BACKLOG,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # 70 KB a socket, for frames too small to gain from it
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    _Server(config, on_ready).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            # A full collection pauses every room: 280 ms at 2,000 sockets with the defaults.
            gc.freeze()
            gc.set_threshold(20_000, 20, 100)
            self._on_ready()
