"""Spectators of rooms that run on other nodes. In any doubt they are sent to reconnect."""

import asyncio
import time
from collections.abc import Callable, Sequence
from itertools import count
from secrets import token_hex
from typing import NamedTuple

from wordrace.live.cluster import messages
from wordrace.live.outbox import Socket, as_error, tell, turn_away
from wordrace.live.room.audience import SLICE
from wordrace.live.room.followers import Followers
from wordrace.protocol import events
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Follow, React, RoomRequest

_EVENTS = {events.name_of(kind): kind for kind in events.Event.__subclasses__()}


class Relays:
    def __init__(self, pubsub: messages.Sender) -> None:
        self._pubsub = pubsub
        self._by_code: dict[str, Relay] = {}
        self._by_id: dict[str, Relay] = {}

    @property
    def available(self) -> bool:
        return self._pubsub.connected

    def owner_of(self, code: str) -> str | None:
        """Of a room that is being relayed here already."""
        return self._by_code[code].owner if code in self._by_code else None

    def admit(self, socket: Socket, code: str, owner: str) -> "Relay":
        """The welcome, or a refusal, follows when the owner has answered."""
        if not self.available:
            raise _interrupted()
        if code not in self._by_code:
            relay = Relay(self._pubsub, code, owner, on_end=self._forget)
            self._by_code[code] = self._by_id[relay.id] = relay
        self._by_code[code].admit(socket)
        return self._by_code[code]

    async def receive(self, message: messages.ToRelay) -> None:
        if relay := self._by_id.get(message.relay):
            await relay.receive(message)

    def beat(self) -> None:
        for relay in list(self._by_id.values()):
            relay.beat()

    def end_all(self) -> None:
        for relay in list(self._by_id.values()):
            relay.end(_interrupted())

    def _forget(self, relay: "Relay") -> None:
        del self._by_code[relay.code], self._by_id[relay.id]


class _Spectator(NamedTuple):
    number: int
    party: int


class Relay:
    """Newcomers wait as a party for the next picture, so a rush of them costs the owner little."""

    def __init__(
        self, pubsub: messages.Sender, code: str, owner: str, on_end: Callable[["Relay"], None]
    ) -> None:
        self.id, self.code, self.owner = token_hex(8), code, owner
        self._pubsub = pubsub
        self._on_end = on_end
        self._ended = False
        self._arrived: dict[Socket, None] = {}  # in order
        self._asking: dict[Socket, None] | None = None
        self._watching: dict[Socket, _Spectator] = {}
        self._by_number: dict[int, Socket] = {}
        self._followers: Followers[Socket] = Followers()
        self._asked_to_follow: set[Socket] = set()
        self._owner_has_hands = False
        self._numbers = count()
        self._party = 0
        self._heard = 0
        self._heard_at = time.monotonic()

    def admit(self, socket: Socket) -> None:
        self._arrived[socket] = None
        self._ask()

    def handle(self, socket: Socket, request: RoomRequest) -> None:
        if not isinstance(request, React | Follow):
            raise _only_watching()
        if (spectator := self._watching.get(socket)) is None:
            return
        if isinstance(request, React):
            self._pubsub.send(self.owner, messages.Reaction(self.id, spectator.number, request))
        elif self._owner_has_hands:
            self._asked_to_follow.add(socket)
            self._pubsub.send(self.owner, messages.Following(self.id, spectator.number, request))
        else:
            tell(socket, events.Following([]))

    def drag(self, socket: Socket, frame: bytes | str) -> None:
        raise _only_watching()

    def drop(self, socket: Socket) -> None:
        self._arrived.pop(socket, None)
        if self._asking:
            self._asking.pop(socket, None)
        if spectator := self._watching.pop(socket, None):
            del self._by_number[spectator.number]
            if socket in self._asked_to_follow:
                self._asked_to_follow.remove(socket)
                self._followers.set(socket, ())
                gone = messages.Following(self.id, spectator.number, Follow(""))
                self._pubsub.send(self.owner, gone)
        if not self._ended and not (self._watching or self._asking or self._arrived):
            self._ended = True
            self._pubsub.send(self.owner, messages.Watching(self.id, 0))
            self._on_end(self)

    def beat(self) -> None:
        if time.monotonic() > self._heard_at + messages.SILENCE_SECONDS:
            self.end(_interrupted())
        else:
            present = len(self._watching) + len(self._asking or ())
            self._pubsub.send(self.owner, messages.Watching(self.id, max(1, present)))

    def end(self, refusal: Refused) -> None:
        self._turn_away([*self._watching, *(self._asking or ()), *self._arrived], refusal)

    async def receive(self, message: messages.ToRelay) -> None:
        self._heard += 1
        self._heard_at = time.monotonic()
        if message.number != self._heard:
            self.end(_interrupted())
            return
        match news := message.news:
            case messages.Broadcast(party, frame):
                due = [socket for socket, own in self._watching.items() if own.party <= party]
                await _send(due, [frame])
            case messages.HandFrame(player, encoded):
                await _send(self._followers.of(player), [messages.Frame("hand", encoded)])
            case messages.Granted(number, players) if follower := self._by_number.get(number):
                self._followers.set(follower, players)
                tell(follower, events.Following(players))
            case messages.Picture():
                self._owner_has_hands = news.has_hands
                await self._seat(news)
            case messages.Refusal():
                self._refuse(news)
            case messages.Closed(code, reason):  # its error came before it, as a broadcast
                for socket in list(self._watching):
                    socket.close(code, reason)
                    self.drop(socket)
                self.end(_interrupted())

    def _ask(self) -> None:
        if self._asking is None and self._arrived:
            self._asking, self._arrived = self._arrived, {}
            self._party += 1
            size, watching = len(self._asking), len(self._watching)
            ask = messages.Admit(self.id, self._pubsub.node, self.code, self._party, size, watching)
            self._pubsub.send(self.owner, ask)

    async def _seat(self, picture: messages.Picture) -> None:
        party = list(self._asking or ())
        for socket in party[: picture.admitted]:
            self._watching[socket] = spectator = _Spectator(next(self._numbers), self._party)
            self._by_number[spectator.number] = socket
        full = Refused("room_full", "This room is full.", detail=str(picture.limit))
        self._turn_away(party[picture.admitted :], full)
        self._asking = None
        self._ask()
        await _send(party[: picture.admitted], picture.frames)

    def _refuse(self, news: messages.Refusal) -> None:
        refusal = Refused(news.code, news.message, detail=news.detail)
        if news.spectator is None:
            self._turn_away(list(self._asking or ()), refusal)
            self._asking = None
            self._ask()
        elif socket := self._by_number.get(news.spectator):
            tell(socket, as_error(refusal))

    def _turn_away(self, sockets: Sequence[Socket], refusal: Refused) -> None:
        for socket in sockets:
            turn_away(socket, refusal)
            self.drop(socket)


async def _send(sockets: Sequence[Socket], frames: Sequence[messages.Frame]) -> None:
    """In slices, between which this node's own rooms get their turn."""
    for frame in frames:
        kind = _EVENTS.get(frame.kind, events.Event)  # a mode's own events replace no others
        for position, socket in enumerate(sockets, start=1):
            socket.send(frame.encoded, kind)
            if position % SLICE == 0:
                await asyncio.sleep(0)


def _interrupted() -> Refused:
    return Refused("moved", "The picture was interrupted. Reconnecting brings it back.")


def _only_watching() -> Refused:
    return Refused("not_allowed", "A spectator can only watch, follow and react.")
