"""A room's real actor with no server around it: time, sockets and storage are plain values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

import msgspec

from wordrace.game import phases, updates
from wordrace.game.clock import TICK_SECONDS
from wordrace.game.codes import digest
from wordrace.game.learners import Learner
from wordrace.game.mode import Item
from wordrace.game.records import MatchRecord, RoundRecord, RulingRecord
from wordrace.game.room import Host, Origin, Room
from wordrace.game.verdicts import Verdicts
from wordrace.live.load import Load
from wordrace.live.outbox import INTERNAL_ERROR
from wordrace.live.room.actor import RoomActor, Services
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim, Error, Event, Outcome, Welcome
from wordrace.protocol.requests import Drag, Join, Role, RoomRequest
from wordrace.protocol.settings import RoomSettings
from wordrace.store.rooms import FIRST_EPOCH

HOST_TOKEN = "the host's token"

E = TypeVar("E", bound=Event)


@dataclass(eq=False)
class Client:
    """One socket, and all that it was sent."""

    role: Role
    overhear: Callable[["Client", Event], None]
    id: str = ""
    token: str = ""
    heard: list[Event] = field(default_factory=list)
    closed_by: str | None = None

    def send(self, frame: bytes, kind: type[Event]) -> None:
        event = msgspec.json.decode(frame, type=kind)
        if isinstance(event, Welcome):
            self.role, self.id, self.token = event.role, event.id, event.token
        self.overhear(self, event)
        self.heard.append(event)

    def close(self, code: int, reason: str) -> None:
        if code == INTERNAL_ERROR:
            raise  # the fault that the actor is handling
        self.closed_by = reason

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.heard if isinstance(event, kind)]

    def last(self, kind: type[E]) -> E:
        for event in reversed(self.heard):
            if isinstance(event, kind):
                return event
        raise LookupError(f"No {kind.__name__} was sent.")


@dataclass
class Disk:
    """What outlives a crash. It stores only when the room insists, or `write` is called."""

    snapshot: bytes = b""
    pages: list[bytes] = field(default_factory=list)  # of the log of drags since
    records: list[MatchRecord] = field(default_factory=list)  # all of them, as they came
    matches: dict[str, MatchRecord] = field(default_factory=dict)
    rounds: dict[tuple[str, int], RoundRecord] = field(default_factory=dict)
    rulings: list[RulingRecord] = field(default_factory=list)
    ruled_by: dict[str, list[RulingRecord]] = field(default_factory=dict)  # a match's last record
    stalled: bool = False
    about_to_stall: bool = False  # at the next write that is waited for
    owed: bool = False
    urgent: bool = False

    @property
    def log(self) -> bytes:
        return b"".join(self.pages)

    def save(self, actor: RoomActor, *, urgently: bool) -> None:
        self.owed, self.urgent = True, self.urgent or urgently
        self.stalled |= self.about_to_stall and urgently

    def owes(self, actor: RoomActor) -> bool:
        return self.owed

    def forget(self, actor: RoomActor) -> None:
        raise  # the fault that the actor is handling

    def outcomes(self, match: str) -> list[Outcome]:
        """Of all its rounds, which the database rescores from their sheets after a ruling."""
        verdicts = Verdicts()
        for own in self.rulings:
            claim = Claim(own.item, own.form)
            verdicts = verdicts.ruling(claim, own.accepted, teachers=own.teachers)
        return [
            outcome
            for (id_, _), own in self.rounds.items()
            if id_ == match
            for outcome, _ in (
                own.sheet.scored(verdicts.accept).values() if own.sheet else own.results
            )
        ]

    def write(self, actor: RoomActor) -> None:
        checkpoint = actor.journal.checkpoint()
        self.owed = self.urgent = False
        if isinstance(state := checkpoint.state, bytes):
            self.snapshot, self.pages = state, []
        else:
            self.pages[state.first_page :] = state.pages
        self.rulings += checkpoint.rulings
        # A copy, so that what the room does to its own objects later is not stored for free.
        encoded = msgspec.json.encode(checkpoint.records)
        for record in msgspec.json.decode(encoded, type=list[MatchRecord]):
            self.records.append(record)
            self.ruled_by[record.id] = list(self.rulings)
            self.matches[record.id] = record  # as in the database, a later one replaces it
            if record.round:
                self.rounds[record.id, record.round.number] = record.round
        actor.journal.stored()


class _NoFetcher:
    """`InMemoryRoom` hands items over by itself, before each tick."""

    def run(self) -> None:
        pass

    def cancel(self) -> None:
        pass


class InMemoryRoom:
    def __init__(
        self,
        settings: RoomSettings,
        origin: Origin,
        drawer: Callable[[Room, int], Sequence[Item]],
        rng: Random,
    ) -> None:
        self.now = 0.0
        self.disk = Disk()
        self.overhear: Callable[[Client, Event], None] = lambda _client, _event: None
        self._clients: list[Client] = []
        self._drawer = drawer
        self._run(phases.new_room("ROOM", Host(digest(HOST_TOKEN)), settings, origin, rng))
        self._restock()

    @property
    def room(self) -> Room:
        return self.actor.room

    @property
    def clients(self) -> list[Client]:
        """Those who are connected."""
        return [client for client in self._clients if client.closed_by is None]

    def join(self, request: Join) -> Client:
        if self.actor.stopped:  # put away, with nobody in it
            self.crash()
        client = Client(request.role, self.overhear)
        try:
            self.actor.join(
                client, request, Learner(digest(request.learner) if request.learner else "")
            )
        finally:
            self._store()
        self._clients.append(client)
        return client

    def send(self, client: Client, request: RoomRequest) -> None:
        """Raises the refusal that comes back. A drag's comes only with the room's next step."""
        known = len(client.heard)
        if isinstance(request, Drag):
            self.actor.drag(client, msgspec.json.encode(request))
        else:
            self.actor.handle(client, request)
        self._store()
        for event in client.heard[known:]:
            if isinstance(event, Error) and client.closed_by is None:
                raise Refused(event.code, event.message, detail=event.detail)

    def drop(self, client: Client) -> None:
        self._clients.remove(client)
        self.actor.drop(client)
        self._store()

    def wait(self, seconds: float = TICK_SECONDS) -> None:
        """Lets time pass, with a tick at each half second that it crosses."""
        until = self.now + seconds
        while (due := (self.now // TICK_SECONDS + 1) * TICK_SECONDS) <= until:
            self.now = due
            if not self.actor.stopped:
                self._restock()
                self.actor.tick(self.now, steps=1)
                self._store()
        self.now = until

    def mend_disk(self) -> None:
        self.disk.stalled = self.disk.about_to_stall = False
        self._store()

    def crash(self, down_seconds: float = 0) -> None:
        """Every socket is cut, and the room comes back as it was last stored."""
        self._clients = []
        self.now += down_seconds
        self.disk.owed = self.disk.urgent = self.disk.stalled = self.disk.about_to_stall = False
        room = snapshot.restore(self.disk.snapshot, self.room.rng, self.disk.log)
        for (match, number), record in self.disk.rounds.items():
            if record.sheet:
                room.sheets.setdefault(match, {})[number] = record.sheet
        self._run(room)

    def _run(self, room: Room) -> None:
        services = Services(lambda: self.now, Load(), self.disk, lambda *_: _NoFetcher())
        self.actor = RoomActor(room, FIRST_EPOCH, services, on_stop=lambda _actor: None)

    def _restock(self) -> None:
        match = self.room.match
        if wanted := match.wanted:
            self.actor.update(updates.Items(match.id, self._drawer(self.room, wanted), wanted))
            self._store()

    def _store(self) -> None:
        if self.disk.urgent and not self.disk.stalled:
            self.disk.write(self.actor)
