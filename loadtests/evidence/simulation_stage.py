"""A room with no server around it: time, sockets and storage are plain values."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

import msgspec

from wordrace.game import dispatch, flow, joining, ticking
from wordrace.game.clock import TICK_SECONDS
from wordrace.game.codes import digest
from wordrace.game.effects import AcceptedOrder, Dismiss, Send, SendBars, To
from wordrace.game.mode import Item
from wordrace.game.records import MatchRecord, RoundRecord
from wordrace.game.room import Host, Origin, Room, Viewer
from wordrace.modes import snapshot
from wordrace.protocol.events import Event, Welcome
from wordrace.protocol.requests import Join
from wordrace.protocol.settings import RoomSettings

HOST_TOKEN = "the host's token"
_AUDIENCES = {"player": To.PLAYERS, "host": To.CONSOLES, "spectator": To.SPECTATORS}

E = TypeVar("E", bound=Event)


@dataclass(eq=False)
class Client:
    """One socket, and all that it was sent."""

    viewer: Viewer
    heard: list[Event] = field(default_factory=list)
    closed_by: str | None = None

    @property
    def id(self) -> str:
        return self.viewer.seat

    @property
    def token(self) -> str:
        return self.last(Welcome).token

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.heard if isinstance(event, kind)]

    def last(self, kind: type[E]) -> E:
        return self.all(kind)[-1]


@dataclass
class Disk:
    """What outlives a crash. As in the database, a later record replaces an earlier one."""

    snapshot: bytes = b""
    records: list[MatchRecord] = field(default_factory=list)  # all of them, as they came
    matches: dict[str, MatchRecord] = field(default_factory=dict)
    rounds: dict[tuple[str, int], RoundRecord] = field(default_factory=dict)
    accepted: list[AcceptedOrder] = field(default_factory=list)

    def write(self, room: Room, records: Sequence[MatchRecord] = ()) -> None:
        self.snapshot, room.unsaved = snapshot.take(room), False
        # A copy, so that what the room does to its own objects later is not stored for free.
        for record in msgspec.json.decode(msgspec.json.encode(records), type=list[MatchRecord]):
            self.records.append(record)
            self.matches[record.id] = record
            if record.round:
                self.rounds[record.id, record.round.number] = record.round


class Stage:
    """Does for a room what `wordrace.live` does, but stores only when the room insists."""

    def __init__(
        self,
        settings: RoomSettings,
        origin: Origin,
        supply: Callable[[Room, int], Sequence[Item]],
        rng: Random,
    ) -> None:
        self.room = flow.new_room("STAGE", Host(digest(HOST_TOKEN)), settings, origin, rng)
        self.now = 0.0
        self.clients: list[Client] = []
        self.disk = Disk()
        self.overhear: Callable[[Send, Sequence[Client]], None] = lambda _send, _clients: None
        self._supply = supply
        self._restock()
        self._carry_out()

    def join(self, request: Join, *, rude_name: bool = False) -> Client:
        client = None
        try:
            client = Client(joining.join(self.room, request, self.now, rude_name=rude_name))
            if client.id:
                self._close(client.id, "replaced")
            self.clients.append(client)
            return client
        finally:
            self._carry_out(client)

    def send(self, client: Client, request: dispatch.RoomRequest) -> None:
        try:
            dispatch.handle(self.room, client.viewer, request, self.now)
        finally:
            self._carry_out(client)

    def drop(self, client: Client) -> None:
        self.clients.remove(client)
        joining.drop(self.room, client.viewer, self.now)
        self._carry_out()

    def wait(self, seconds: float = TICK_SECONDS) -> None:
        """Lets time pass, with a tick at each half second that it crosses."""
        until = self.now + seconds
        while (due := (self.now // TICK_SECONDS + 1) * TICK_SECONDS) <= until:
            self.now = due
            self._restock()
            ticking.tick(self.room, self.now)
            self._carry_out()
        self.now = until

    def crash(self, down_seconds: float = 0) -> None:
        """Every socket is cut, and the room comes back as it was last stored."""
        self.clients = []
        self.now += down_seconds
        self.room = snapshot.restore(self.disk.snapshot, self.room.rng)

    def _restock(self) -> None:
        if wanted := self.room.match.wanted:
            flow.stock(self.room, self._supply(self.room, wanted), asked_for=wanted)

    def _carry_out(self, asker: Client | None = None) -> None:
        effects = self.room.take_effects()
        if effects.commit:
            self.disk.write(self.room, effects.records)
            self.disk.accepted += effects.accepted
        for effect in effects.sends:
            if isinstance(effect, Dismiss):
                self._close(effect.seat, effect.reason.code if effect.reason else "left")
                continue
            for send in self._one_by_one(effect) if isinstance(effect, SendBars) else [effect]:
                clients = self._address(send.to, asker)
                self.overhear(send, clients)
                for client in clients:
                    client.heard.append(send.event)

    def _one_by_one(self, bars: SendBars) -> Iterator[Send]:
        for player in (client.id for client in self.clients if client.id):
            own = {player: bars.own[player]} if player in bars.own else {}
            yield Send(
                player, msgspec.structs.replace(bars.tick, progress=bars.tick.progress | own)
            )

    def _address(self, to: To | str, asker: Client | None) -> list[Client]:
        if isinstance(to, str):
            return [client for client in self.clients if client.id == to]
        if to is To.ASKER:
            return [asker] if asker else []
        return [client for client in self.clients if _AUDIENCES[client.viewer.role] & to]

    def _close(self, seat: str, reason: str) -> None:
        for client in [client for client in self.clients if client.id == seat]:
            client.closed_by = reason
            self.clients.remove(client)
