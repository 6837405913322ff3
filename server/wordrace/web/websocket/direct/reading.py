"""Reads sockets a batch at a time, so that ticks, saves and joins get their turn between.

Left to itself, uvloop goes on reading for as long as a thousand sockets wait, which on a full
server is for seconds. Here they share a poller of their own, and the event loop sees only that.
"""

import asyncio
import logging
import os
import select
import sys
from functools import lru_cache
from typing import Protocol, cast

BATCH = 128  # sockets; about 3 ms of work

log = logging.getLogger(__name__)


class Reading(Protocol):
    def pause_reading(self) -> None:
        """Must be called by the time that the connection is lost."""

    def resume_reading(self) -> None: ...


def take_over(transport: asyncio.Transport) -> Reading:
    """From a paused transport, which goes on writing. Where that cannot be done, it reads too."""
    if sys.platform != "linux" or transport.get_extra_info("sslcontext"):
        return transport
    return _Inlet(transport, _poller_of(asyncio.get_running_loop()))


class _Poller:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._epoll = select.epoll()
        self._watched: dict[int, tuple[asyncio.Transport, asyncio.BufferedProtocol]] = {}
        loop.add_reader(self._epoll.fileno(), self._read_a_batch)

    def watch(self, descriptor: int, transport: asyncio.Transport) -> None:
        if descriptor not in self._watched:
            self._epoll.register(descriptor, select.EPOLLIN)
            parser = cast(asyncio.BufferedProtocol, transport.get_protocol())
            self._watched[descriptor] = transport, parser

    def forget(self, descriptor: int, transport: asyncio.Transport) -> None:
        # Once a socket has closed, its number may be another's.
        if descriptor in self._watched and self._watched[descriptor][0] is transport:
            del self._watched[descriptor]
            self._epoll.unregister(descriptor)

    def _read_a_batch(self) -> None:
        """epoll goes round the waiting sockets in turn, so none is passed over."""
        for descriptor, _ in self._epoll.poll(0, BATCH):
            if descriptor not in self._watched:
                continue  # paused by an earlier frame of this batch
            transport, parser = self._watched[descriptor]
            try:
                closing = transport.is_closing()  # which can last, if the client does not read
                if not closing and (size := os.readv(descriptor, (parser.get_buffer(-1),))):
                    parser.buffer_updated(size)
                else:
                    self.forget(descriptor, transport)
                    transport.close()
            except BlockingIOError:
                pass
            except OSError:
                transport.abort()
            except Exception:
                log.exception("A socket could not be read.")
                transport.abort()


_poller_of = lru_cache(maxsize=1)(_Poller)


class _Inlet:
    __slots__ = ("_descriptor", "_poller", "_transport")

    def __init__(self, transport: asyncio.Transport, poller: _Poller) -> None:
        self._descriptor: int = transport.get_extra_info("socket").fileno()
        self._transport = transport
        self._poller = poller

    def pause_reading(self) -> None:
        self._poller.forget(self._descriptor, self._transport)

    def resume_reading(self) -> None:
        if not self._transport.is_closing():
            self._poller.watch(self._descriptor, self._transport)
