"""Creates rooms and finds them by code. A stored room is loaded when someone asks for it."""

import asyncio
import time
from collections import Counter
from functools import partial
from random import SystemRandom

import msgspec

from wordrace.game import phases
from wordrace.game.codes import ROOM_CODE_LENGTH, as_code, digest, new_code, new_token
from wordrace.game.room import Host, Room
from wordrace.live import metrics
from wordrace.live.load import BUSY_SHARE, Load
from wordrace.live.refusals import ROOM_MOVED
from wordrace.live.room.actor import RoomActor, Services
from wordrace.live.room.fetcher import Fetcher, Sources
from wordrace.live.room.stored_rulings import verdicts_for
from wordrace.live.saver import Saver
from wordrace.live.tick_scheduler import TickScheduler
from wordrace.modes import snapshot
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import MAX_ROUNDS, NewRoom
from wordrace.school.ghosts import loading
from wordrace.settings import Settings
from wordrace.store import appeals, rooms
from wordrace.throttling.fair_queue import FairQueue
from wordrace.throttling.visitors import Visitor

RESERVED_ROOMS = 5  # a trusted key may run this many on a node that is full
RESERVED_FOR_NEW_KEYS = 1000  # all together, since anyone can make those
# Of a node's rooms. Homework leaves space for lessons, and its guests for pupils on a list.
HOMEWORK_SHARE = 0.9
GUESTS_SHARE = 0.75
_NOBODY = Visitor("")

_rng = SystemRandom()  # it makes tokens too, and a deal must not give away the next


class Elsewhere(Refused):
    """The room runs on another node."""

    def __init__(self, owner: str) -> None:
        super().__init__("moved", ROOM_MOVED)
        self.owner = owner


class Directory:
    def __init__(self, settings: Settings, saver: Saver, load: Load, sources: Sources) -> None:
        self._settings = settings
        self._database = sources.database
        self._saver = saver
        self._load = load
        self._scheduler = TickScheduler()
        self._drawer = sources.items
        self._services = Services(time.monotonic, load, saver, partial(Fetcher, sources))
        self.actors: dict[str, RoomActor] = {}
        self._loading: dict[str, asyncio.Task[RoomActor]] = {}
        self._owned: Counter[str | None] = Counter()  # running rooms, by teacher key
        self._attempts = 0  # running rooms of homework, which take nothing of a key's reserve
        self._making = FairQueue(at_once=2, places_each=1000, places=3000)

    @property
    def spare(self) -> float:
        """From 1 for an idle node to 0 for one that takes no more rooms."""
        if self._load.near_limit:
            return 0
        used = max(self._load.share / BUSY_SHARE, len(self.actors) / self._settings.max_rooms)
        return max(0, 1 - used)

    async def create(
        self, request: NewRoom, teacher: str | None, visitor: Visitor = _NOBODY
    ) -> tuple[str, str]:
        """The new room's code and host token."""
        async with self._making.place(visitor) as place, self._making.turn(place):
            return await self._create(request, teacher, visitor)

    async def open(self, room: Room, visitor: Visitor) -> str:
        """Runs a room that has its host and its items already, and gives it a code."""
        async with self._making.place(visitor) as place, self._making.turn(place):
            self._require_space(visitor)
            room.code = new_code(_rng)
            await self._launch(room)
            return room.code

    async def _create(
        self, request: NewRoom, teacher: str | None, visitor: Visitor
    ) -> tuple[str, str]:
        self._require_space(visitor)
        settings, origin = await self._drawer.resolve(request, teacher)
        token = new_token(_rng)
        room = phases.new_room(new_code(_rng), Host(digest(token)), settings, origin, _rng)
        wanted = room.match.wanted
        room.match.stock(await self._drawer.items(room, wanted), asked_for=wanted)
        if not room.match.upcoming:
            raise Refused("nothing_to_play", "Nothing fits these settings. Try others.")
        await self._launch(room, msgspec.json.encode(request) if teacher else None)
        return room.code, token

    def _require_space(self, visitor: Visitor) -> None:
        if self._load.near_limit or not (self.spare or self._has_reserve(visitor)):
            raise Refused("busy", "This server has no space for another room. Try again soon.")

    def _require_space_for_attempt(self, room: Room) -> None:
        listed = any(seat.named_by_host for seat in room.roster.seats.values())
        share = HOMEWORK_SHARE if listed else GUESTS_SHARE
        if self._attempts >= share * self._settings.max_rooms:
            raise Refused("busy", "Many are doing homework just now. Try again soon.")

    async def _launch(self, room: Room, setup: bytes | None = None) -> None:
        room.origin.verdicts = await verdicts_for(self._database, room)
        while not await rooms.create(
            self._database, room.code, snapshot.take(room), room.origin.teacher, setup
        ):
            room.code = new_code(_rng)
        self._run(room, rooms.FIRST_EPOCH)

    async def find(self, typed_code: str) -> RoomActor:
        code = as_code(typed_code)
        if code in self.actors:
            return self.actors[code]
        if len(code) != ROOM_CODE_LENGTH:
            raise _unknown_room()
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._resume(code))
        # Shielded, because others may be waiting for the same load.
        return await asyncio.shield(self._loading[code])

    def stop_all(self) -> None:
        for actor in list(self.actors.values()):
            self._saver.save(actor, urgently=True)
            actor.stop(Refused("moved", "The server is restarting. Reconnecting resumes the game."))

    def _has_reserve(self, visitor: Visitor) -> bool:
        overfull = len(self.actors) >= self._settings.max_rooms + RESERVED_FOR_NEW_KEYS
        entitled = visitor.established if overfull else visitor.trusted
        return entitled and self._owned[visitor.account] < RESERVED_ROOMS

    async def _resume(self, code: str) -> RoomActor:
        try:
            row = await rooms.claim(self._database, code)
            if row is None:
                raise _unknown_room()
            log = await rooms.log_of(self._database, row)
            room = await asyncio.to_thread(snapshot.restore, row.snapshot, _rng, log)
            if room.rules.homework:
                self._require_space_for_attempt(room)
            room.code = row.code  # an attempt's snapshot goes from room to room
            room.origin.teacher = row.teacher or room.origin.teacher  # a lost key may be replaced
            for match in filter(None, [room.match, room.match.previous]):
                room.sheets[match.id] = await appeals.sheets(self._database, match.id, MAX_ROUNDS)
            room.ghosts = await loading.ghosts(self._database, room.origin, room.settings)
            return self._run(room, row.epoch)
        except rooms.Leased as leased:
            raise Elsewhere(leased.owner) from None
        except snapshot.NewerSnapshot:
            raise Refused("moved", "This room needs a newer server than this one.") from None
        finally:
            del self._loading[code]

    def _run(self, room: Room, epoch: int) -> RoomActor:
        room.max_seats = self._settings.max_seats
        room.max_spectators = self._settings.max_spectators
        actor = RoomActor(room, epoch, self._services, on_stop=self._forget)
        self._scheduler.add(actor)
        self.actors[room.code] = actor
        self._count(room, 1)
        metrics.ROOMS.inc()
        return actor

    def _forget(self, actor: RoomActor) -> None:
        del self.actors[actor.room.code]
        self._count(actor.room, -1)
        metrics.ROOMS.dec()

    def _count(self, room: Room, change: int) -> None:
        if room.rules.homework:
            self._attempts += change
            return
        teacher = room.origin.teacher
        self._owned[teacher] += change
        if not self._owned[teacher]:
            del self._owned[teacher]


def _unknown_room() -> Refused:
    return Refused("unknown_room", "No room has this code. Check it with your host.")
