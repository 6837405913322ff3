"""One open socket: frames in to its session, and frames out from its room."""

import asyncio
from collections.abc import Callable
from typing import cast

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport

from wordrace.live.outbox import FAREWELL_SECONDS, Outbox, not_text, too_slow, turn_away
from wordrace.live.session import FRAME_BURST, FRAMES_A_SECOND, Allowance, too_fast
from wordrace.protocol.events import Event
from wordrace.protocol.wire import MAX_FRAME_BYTES

WATCH_SECONDS = 10  # between looks at a socket
PING_AT_LOOK, GIVE_UP_AT_LOOK = 3, 5  # since its last frame
WRITE_BUFFER_BYTES = 4096  # past this, frames wait in an outbox
_TEXT = WSMsgType.TEXT
_NEVER_SENT = (1005, 1006, 1015)  # close codes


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
        "_unanswered_ping",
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
        self._unanswered_ping: bytes | None = None  # the latest that came meanwhile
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
        if frame.rsv1 or frame.rsv2 or frame.rsv3:
            self.close(WSCloseCode.PROTOCOL_ERROR, "no extension was agreed")
        elif frame.msg_type is _TEXT and frame.fin and self._fragments is None:
            text = frame.get_payload_as_bytes()
            (self._receive if text.isascii() else self._on_text)(text)
        elif frame.msg_type == WSMsgType.CLOSE:
            self.close(_answer_to_close(frame), "")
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
        self._answer_ping()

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

    def _on_text(self, text: bytes) -> None:
        if _is_utf8(text):
            self._receive(text)
        else:
            self.close(WSCloseCode.INVALID_TEXT, "not UTF-8")

    def _on_other_frame(self, frame: WSFrame) -> None:
        match frame.msg_type:
            case WSMsgType.PING:
                self._unanswered_ping = frame.get_payload_as_bytes()
                self._answer_ping()
            case WSMsgType.TEXT | WSMsgType.BINARY if self._fragments is not None:
                self.close(WSCloseCode.PROTOCOL_ERROR, "the last message is unfinished")
            case WSMsgType.BINARY if not self._farewell:
                turn_away(self, not_text())
            case WSMsgType.TEXT:
                self._fragments = bytearray(frame.get_payload_as_memoryview())
            case WSMsgType.CONTINUATION:
                self._continue(frame)

    def _answer_ping(self) -> None:
        if self._backlog is None and self._unanswered_ping is not None:
            ping, self._unanswered_ping = self._unanswered_ping, None
            self._transport.send_pong(ping)

    def _continue(self, frame: WSFrame) -> None:
        if self._fragments is None:
            self.close(WSCloseCode.PROTOCOL_ERROR, "no message to continue")
        elif len(self._fragments) + frame.payload_size > MAX_FRAME_BYTES:
            self.close(WSCloseCode.MESSAGE_TOO_BIG, "too_large")
        else:
            self._fragments += frame.get_payload_as_memoryview()
            if frame.fin:
                whole, self._fragments = bytes(self._fragments), None
                self._on_text(whole)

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


def _answer_to_close(frame: WSFrame) -> int | WSCloseCode:
    """The client's own code, if RFC 6455 lets it send that one."""
    if not frame.payload_size:
        return WSCloseCode.OK
    code = int.from_bytes(frame.get_payload_as_bytes()[:2])
    return code if 1000 <= code < 5000 and code not in _NEVER_SENT else WSCloseCode.PROTOCOL_ERROR


def _is_utf8(text: bytes) -> bool:
    try:
        text.decode()
    except UnicodeDecodeError:
        return False
    return True
