"""One simulated player or spectator. Frames are told apart by their first bytes, to stay cheap."""

import asyncio
import re
from time import monotonic

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from loadtests.drag_frames import Message
from loadtests.samples import TICK_SECONDS
from loadtests.shared_state import RoomState

JOIN_SECONDS = 60
_TEXT = WSMsgType.TEXT
_OPENING = re.compile(rb'(?:\{"type":"|42\[")(\w+)"(?:,\{?"tick":(\d+))?')


class SimulatedClient(WSListener):
    def __init__(self, room: RoomState, role: str, token: str | None = None, lag: int = 0) -> None:
        self.room = room
        self.role = role
        self.token = token
        self.seat = ""
        self.transport: WSTransport | None = None  # while joined
        self._lag = lag  # frames behind the room's quickest player
        self._next_frame = 0
        self._frames: list[bytes] = []
        self._last_tick = 0
        self._solved_at: float | None = None  # of the drop that is sure to fill the bar
        self._bar_is_full = False
        self._pinged_at = 0.0
        self._backed_up = False
        self._welcomed: asyncio.Future[None]

    async def join(self) -> None:
        self._welcomed = asyncio.get_running_loop().create_future()
        self._backed_up = False
        address = self.room.protocol.address(self.room.code)
        async with asyncio.timeout(JOIN_SECONDS):
            await ws_connect(
                lambda: self, address, websocket_handshake_timeout=None, read_buffer_init_size=4096
            )
            await self._welcomed

    def leave(self) -> None:
        """As a phone does when it loses the network, with no goodbye."""
        transport, self.transport = self.transport, None
        if transport:
            transport.disconnect(graceful=False)

    def stop_reading(self) -> None:
        if self.transport:
            self.transport.underlying_transport.pause_reading()

    def say(self, message: Message) -> None:
        if self.transport:
            self.transport.send(_TEXT, self.room.protocol.encode(message))

    def ping(self) -> None:
        if not self._pinged_at:
            self._pinged_at = monotonic()
            self.say({"type": "ping"})

    def drag(self) -> bool:
        """False if the frame could not be sent. Once solved, it repeats its last drop."""
        if self.transport is None or self._backed_up or not self._frames:
            return False
        step = self._next_frame
        if step < len(self._frames) - 1:
            self._next_frame = step + 1
        elif self._solved_at is None:
            self._solved_at = monotonic()
        self.transport.send(_TEXT, self._frames[step if step > 0 else 0])
        return True

    def on_ws_connected(self, transport: WSTransport) -> None:
        if not self.room.protocol.greeting(self.room.code):
            self._send_join(transport)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        payload = frame.get_payload_as_bytes()
        if frame.msg_type != _TEXT:
            return
        if not (opening := _OPENING.match(payload)):
            self._on_engine_io(transport, payload)
        elif opening[2]:
            self._on_tick(int(opening[2]))
            if self._solved_at and not self._bar_is_full:
                self._look_at_bar(payload, self._solved_at)
        else:
            self._on_event(transport, opening[1], payload)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if transport is self.transport:
            self.transport = None
            self.room.load.samples.lost_sockets += 1

    def pause_writing(self) -> None:
        self._backed_up = True

    def resume_writing(self) -> None:
        self._backed_up = False

    def _on_tick(self, tick: int) -> None:
        last, self._last_tick = self._last_tick, tick
        if last < 0:
            return  # a newcomer is shown the bars at once, not on the beat
        load = self.room.load
        late = self.room.schedule.lateness(tick, monotonic())
        if last and load.dragging:
            late += (tick - last - 1) * TICK_SECONDS  # one that never came is that late
        (load.samples.players if self.role == "player" else load.samples.spectators).append(late)

    def _look_at_bar(self, tick: bytes, solved_at: float) -> None:
        if b'"%b":100' % self.seat.encode() in tick:
            self._bar_is_full = True
            self.room.load.samples.drops_to_bars.append(monotonic() - solved_at)

    def _on_event(self, transport: WSTransport, kind: bytes, payload: bytes) -> None:
        room, samples = self.room, self.room.load.samples
        if kind == b"round":
            frames = room.frames_for(payload)
            if frames is not self._frames:
                self._frames, self._next_frame = frames, -self._lag
            else:
                self._next_frame = 0  # back from a drop-out, in which frames were lost
            self._last_tick = min(self._last_tick, 0)
            self._solved_at, self._bar_is_full = None, False
        elif kind == b"welcome":
            welcome = room.protocol.decode(payload)
            self.transport, self.seat, self.token = transport, welcome["id"], welcome["token"]
            self._last_tick = -1 if room.started else 0
            self._welcomed.set_result(None)
        elif kind == b"boards":
            samples.boards += 1
        elif kind == b"pong":
            samples.round_trips.append(monotonic() - self._pinged_at)
            self._pinged_at = 0
        elif kind == b"finished":
            room.finished = True
        elif kind == b"error":
            code = room.protocol.decode(payload)["code"]
            samples.refusals[code] += 1
            if not self._welcomed.done():
                self._welcomed.set_exception(ConnectionRefusedError(code))

    def _on_engine_io(self, transport: WSTransport, payload: bytes) -> None:
        if payload == b"2":
            transport.send(_TEXT, b"3")
        elif payload.startswith(b"0"):
            transport.send(_TEXT, self.room.protocol.greeting(self.room.code))
        elif payload.startswith(b"40"):
            self._send_join(transport)

    def _send_join(self, transport: WSTransport) -> None:
        join = {"type": "join", "role": self.role, "token": self.token or None}
        transport.send(_TEXT, self.room.protocol.encode(join))
