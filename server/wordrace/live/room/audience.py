"""The sockets in a room, and how its effects reach them."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from wordrace.game.effects import Dismiss, Send, SendBars, To
from wordrace.game.room import Viewer
from wordrace.live.outbox import Socket, turn_away
from wordrace.live.room.followers import Followers
from wordrace.live.room.hand_limit import HandLimit
from wordrace.protocol import wire
from wordrace.protocol.errors import NORMAL_CLOSE, Refused
from wordrace.protocol.events import Event, Following, Hand, Stream, Tick

SLICE = 100  # spectators written to before other work gets its turn
FEW = 10  # spectators, who are written to at once
# Only a follower has a use for a drag's path. The rest need one point a tick.
SMOOTH = wire.encode(Stream(every_ms=200, whole_path=True))
SPARING = wire.encode(Stream(every_ms=450, whole_path=False))

# Encoded and addressed, so it does the same whenever it is called.
Delivery = Callable[[], None]


class Audience:
    def __init__(self) -> None:
        self.viewers: dict[Socket, Viewer] = {}
        self.followers: Followers[Socket] = Followers()
        self._hand_limit = HandLimit()
        self._players: dict[str, Socket] = {}
        self._consoles: set[Socket] = set()
        self._spectators: set[Socket] = set()
        self._slices: deque[Delivery] = deque()
        self._streaming_smoothly: set[Socket] = set()

    def add(self, socket: Socket, viewer: Viewer) -> None:
        if earlier := self._players.get(viewer.seat):
            self.remove(earlier)
            turn_away(earlier, Refused("replaced", "This seat was opened somewhere else."))
        self.viewers[socket] = viewer
        if viewer.seat:
            self._players[viewer.seat] = socket
        else:
            (self._consoles if viewer.role == "host" else self._spectators).add(socket)

    def remove(self, socket: Socket) -> Viewer | None:
        if viewer := self.viewers.pop(socket, None):
            self.followers.set(socket, ())
            self._players.pop(viewer.seat, None)
            self._consoles.discard(socket)
            self._spectators.discard(socket)
        return viewer

    def turn_all_away(self, refusal: Refused) -> None:
        for socket in list(self.viewers):
            self.remove(socket)
            turn_away(socket, refusal)

    def follow(self, socket: Socket, players: list[str]) -> Delivery:
        """Returns the word of it, which queues behind the hands that are already on their way."""
        self.followers.set(socket, players)
        return partial(self._send_in_slices, [socket], wire.encode(Following(players)), Following)

    def stream_rates(self, newcomer: Socket | None = None) -> list[Delivery]:
        """For a player who has just joined, and for each who has gained or lost all followers."""
        before, seats = self._streaming_smoothly, self.followers.followed
        if not (before or seats or newcomer):
            return []
        smooth = self._streaming_smoothly = {self._players[p] for p in seats if p in self._players}
        due = {own for own in before ^ smooth if own in self.viewers}
        if newcomer and (viewer := self.viewers.get(newcomer)) and viewer.seat:
            due.add(newcomer)
        return [partial(own.send, SMOOTH if own in smooth else SPARING, Stream) for own in due]

    def waiting_hands(self) -> list[Delivery]:
        """Call at each tick."""
        return list(map(self._to_followers, self._hand_limit.tick()))

    def address(
        self, effects: Iterable[Send | SendBars | Dismiss], asker: Socket | None
    ) -> Iterator[Delivery]:
        for effect in effects:
            match effect:
                case Send(To.FOLLOWERS, Hand() as hand):
                    if self._hand_limit.passes(hand):
                        yield self._to_followers(hand)
                case Send(list() as seats, event):
                    sockets = [self._players[seat] for seat in seats if seat in self._players]
                    yield partial(_send_all, sockets, wire.encode(event), type(event))
                case Send(To() | str() as to, event):
                    yield from self._address(to, event, asker)
                case SendBars(tick, own):
                    yield partial(_send_bars, dict(self._players), wire.encode(tick), own)
                case Dismiss(seat, reason) if socket := self._players.get(seat):
                    self.remove(socket)
                    yield partial(_dismiss, socket, reason)

    def _address(self, to: To | str, event: Event, asker: Socket | None) -> Iterator[Delivery]:
        frame, kind = wire.encode(event), type(event)
        if isinstance(to, str) or to is To.ASKER:
            if socket := self._players.get(to) if isinstance(to, str) else asker:
                yield partial(socket.send, frame, kind)
            return
        if To.PLAYERS in to:
            yield partial(_send_all, list(self._players.values()), frame, kind)
        if To.CONSOLES in to and self._consoles:
            yield partial(_send_all, list(self._consoles), frame, kind)
        if To.SPECTATORS in to and self._spectators:
            yield partial(self._send_in_slices, list(self._spectators), frame, kind)

    def _to_followers(self, hand: Hand) -> Delivery:
        return partial(self._send_in_slices, self.followers.of(hand.id), wire.encode(hand), Hand)

    def _send_in_slices(self, sockets: Sequence[Socket], frame: bytes, kind: type[Event]) -> None:
        if not self._slices:
            if len(sockets) <= FEW:
                _send_all(sockets, frame, kind)
                return
            asyncio.get_running_loop().call_soon(self._send_a_slice)
        for start in range(0, len(sockets), SLICE):
            self._slices.append(partial(_send_all, sockets[start : start + SLICE], frame, kind))

    def _send_a_slice(self) -> None:
        self._slices.popleft()()
        if self._slices:
            asyncio.get_running_loop().call_soon(self._send_a_slice)


def _send_all(sockets: Iterable[Socket], frame: bytes, kind: type[Event]) -> None:
    for socket in sockets:
        socket.send(frame, kind)


def _send_bars(players: dict[str, Socket], tick: bytes, own: dict[str, int]) -> None:
    for seat, socket in players.items():
        socket.send(wire.with_own_progress(tick, seat, own[seat]) if seat in own else tick, Tick)


def _dismiss(socket: Socket, reason: Refused | None) -> None:
    if reason:
        turn_away(socket, reason)
    else:
        socket.close(NORMAL_CLOSE, "left")
