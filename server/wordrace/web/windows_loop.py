"""Windows' event loop, mended so that one phone's lost connection does not shut out all others.

asyncio closes its listening socket when a client is gone before it has been accepted:
https://github.com/python/cpython/issues/93821. Its other loop can hold only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

PAUSE_SECONDS = 0.01  # after a failure, in case it is one that lasts
_CLIENT_IS_GONE = {
    59,  # ERROR_UNEXP_NET_ERR
    64,  # ERROR_NETNAME_DELETED
    121,  # ERROR_SEM_TIMEOUT
    1236,  # ERROR_CONNECTION_ABORTED
    10053,  # WSAECONNABORTED
    10054,  # WSAECONNRESET
    10057,  # WSAENOTCONN
}

Accepted = tuple[socket.socket, Any]


async def next_client(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(PAUSE_SECONDS)


def log_unless_client_is_gone(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if getattr(context.get("exception"), "winerror", None) not in _CLIENT_IS_GONE:
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(next_client(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(log_unless_client_is_gone)
        return loop
