"""Runs one room, and alone changes it. Each step is synchronous, so a room needs no lock."""

import logging
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from msgspec import structs

from wordrace.game import (
    dispatch,
    following,
    join_and_leave,
    names,
    phases,
    player_actions,
    ticking,
    updates,
)
from wordrace.game.learners import NOBODY, Learner
from wordrace.game.room import Room, Viewer
from wordrace.language.school_filter import is_rude_name
from wordrace.live import metrics
from wordrace.live.load import Load
from wordrace.live.outbox import Socket, as_error, close_for_fault, tell
from wordrace.live.refusals import room_moved, storage_refusal
from wordrace.live.room import inbox
from wordrace.live.room.audience import Audience
from wordrace.live.room.journal import Entry, Journal
from wordrace.protocol import wire
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Error
from wordrace.protocol.requests import (
    Follow,
    Join,
    React,
    RoomRequest,
    SetName,
    SkimmedDrag,
)

BOARDS_EVERY_WHEN_BUSY = 4  # ticks
UNLOAD_AFTER_SECONDS = 60  # with nobody connected; the next join loads the room again

log = logging.getLogger(__name__)


class Saving(Protocol):
    """Stores an actor's `journal.checkpoint()`, and then calls `journal.stored()`."""

    @property
    def stalled(self) -> bool: ...

    def save(self, actor: "RoomActor", *, urgently: bool) -> None: ...

    def owes(self, actor: "RoomActor") -> bool: ...

    def forget(self, actor: "RoomActor") -> None: ...


class Fetching(Protocol):
    """Reads what a room lacks from its state, and delivers it later."""

    def run(self) -> None: ...

    def cancel(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Services:
    """All that an actor has of the world, so that tests can run it in a time of their own."""

    now: Callable[[], float]
    load: Load
    saver: Saving
    new_fetcher: Callable[[Room, Callable[[updates.Update], None]], Fetching]


class RoomActor:
    def __init__(
        self, room: Room, epoch: int, services: Services, on_stop: Callable[["RoomActor"], object]
    ) -> None:
        self.room = room
        self.journal = Journal(room, epoch)
        self.audience = Audience()
        room.followed = self.audience.followers.followed
        self.stopped = False
        self._rights_to_follow: Hashable = None  # as they were last checked
        self._drags = inbox.Inbox()
        self._now, self._load, self._saver = services.now, services.load, services.saver
        self._fetcher = services.new_fetcher(room, self.update)
        self._on_stop = on_stop
        self._unwelcomed: set[Socket] = set()  # until their join is stored, they hear nothing
        self._ticks_without_boards = 0
        self._last_visited = self._now()
        self._fetcher.run()

    @property
    def idle(self) -> bool:
        return self.room.match.phase == "lobby"

    def join(self, socket: Socket, request: Join, learner: Learner = NOBODY) -> None:
        if self.stopped:
            raise room_moved()
        if self._saver.stalled:
            raise storage_refusal()
        self._apply_drags()
        rude = bool(request.name and _is_rude(request.name))
        try:
            viewer = join_and_leave.join(
                self.room, request, self._now(), rude_name=rude, learner=learner
            )
            self.audience.add(socket, viewer)
        finally:
            self._carry_out(socket)
        self._tell_stream_rates(socket)
        self._unwelcomed.add(socket)
        self.after_sending(partial(self._unwelcomed.discard, socket))

    def handle(self, socket: Socket, request: RoomRequest) -> None:
        now = self._now()
        self._apply_drags()
        try:
            self._apply(socket, request, now)
        except Refused as refusal:
            self._refuse(socket, as_error(refusal), passable=False)

    def drag(self, socket: Socket, frame: bytes | str) -> None:
        self._drags.add(socket, frame, self._now())
        if self.room.followed and self._is_followed(socket):
            self._apply_drags()
        elif len(self._drags.senders) >= inbox.MAX_DRAGS:
            self._work_ahead()

    def update(self, update: updates.Update) -> None:
        self._apply_drags()
        updates.apply(self.room, update)
        self._carry_out()

    def change(self, step: Callable[[Room], None]) -> None:
        """For a request that comes by no socket."""
        try:
            self._apply_drags()
            self.room.clock.advance(self._now())
            step(self.room)
            self.room.unsaved = True
            self._carry_out()
        except Exception:
            self.fail()

    def react(self, request: React) -> None:
        """For a spectator on another node, who has no socket here to be refused on."""
        dispatch.handle(self.room, Viewer("spectator"), request, self._now())

    def relay_hands(self, tap: Socket, players: Sequence[str]) -> None:
        """For all the spectators on another node, each of whose follows was granted."""
        if tap in self.audience.viewers:
            self.audience.followers.set(tap, players)
            self._rights_to_follow = None

    def after_sending(self, callback: Callable[[], None]) -> None:
        """Calls it once all that the room has said so far has gone out."""
        self.journal.add(Entry(False, [], [callback]))

    def drop(self, socket: Socket) -> None:
        self._apply_drags()
        if viewer := self.audience.remove(socket):
            join_and_leave.drop(self.room, viewer, self._now())
            self._carry_out()

    def catch_up(self) -> None:
        """Before a checkpoint, so that it has the drags that wait for the next tick too."""
        self._apply_drags()

    def tick(self, now: float, steps: int) -> None:
        try:
            self._apply_drags()
            if hands := self.audience.waiting_hands():
                self.journal.add_progress(hands)
            self._tell_stream_rates()
            self._wait_for_storage(now)
            racing = self.room.live_round
            ended = ticking.tick(self.room, now, steps=steps, with_boards=self._boards_are_due())
            if ended:
                self._send_progress()  # first, since a huge room's reveal takes 100 ms
                phases.reveal(self.room, ended)
            if self.room.effects.commit or self._saver.owes(self):
                self._send_progress()
            self._carry_out(passable=racing is not None and self.room.live_round is racing)
            self._fetcher.run()
            if self.journal.note_tick():
                self._saver.save(self, urgently=False)
        except Exception:
            self.fail()
            return

        if self.audience.viewers or (racing and racing.deserted_at is not None):
            self._last_visited = now
        elif now > self._last_visited + UNLOAD_AFTER_SECONDS and not self._saver.owes(self):
            self.stop(Refused("moved", "This room was put away. Reconnecting opens it."))

    def stop(self, farewell: Refused) -> None:
        if self.stopped:
            return
        self.stopped = self.room.unsaved = True  # so the next release has no log to retrace
        self._apply_drags()
        self._fetcher.cancel()
        self.audience.turn_all_away(farewell)
        self._on_stop(self)

    def fail(self) -> None:
        """Call while handling an exception. The room's last snapshot stays as it is."""
        log.exception("A room failed.")
        metrics.FAULTS.inc()
        self.stop(Refused("room_closed", "This room ran into a fault and had to close."))
        self._saver.forget(self)  # its step may be half done

    def _apply_drags(self) -> None:
        """Before any other step, so that the room sees everything in order of arrival."""
        if not self._drags.senders:
            return
        errors: dict[tuple[Socket, str], Error] = {}  # one of a kind is enough

        def refuse(socket: Socket, refusal: Refused) -> None:
            errors[socket, refusal.code] = as_error(refusal)

        for socket, drag, arrived in self._drags.take(refuse):
            try:
                self._apply_drag(socket, drag, arrived)
            except Refused as refusal:
                refuse(socket, refusal)
            except Exception:
                close_for_fault(socket)
        for (socket, _), error in errors.items():
            self._refuse(socket, error, passable=True)

    def _work_ahead(self) -> None:
        """A huge room's drags and checks are spread over the time between its ticks."""
        senders = map(self.audience.viewers.get, set(self._drags.senders))
        self._apply_drags()
        player_actions.check_ahead(self.room, (viewer.seat for viewer in senders if viewer))

    def _apply_drag(self, socket: Socket, skimmed: SkimmedDrag, now: float) -> None:
        room, viewer = self.room, self.audience.viewers.get(socket)
        if viewer is None:
            return
        drag = wire.decode_path(skimmed, whole=viewer.seat in room.followed)
        if "storage" in room.clock.stops:
            raise storage_refusal()
        dispatch.move(room, viewer, drag, now)
        if room.effects.sends:
            self._send_progress()
            self._carry_out(socket)

    def _apply(self, socket: Socket, request: RoomRequest, now: float) -> None:
        room, viewer = self.room, self.audience.viewers.get(socket)
        if viewer is None:
            return  # replaced or dismissed, and about to close
        if isinstance(request, Follow):
            self._follow(socket, following.granted(room, viewer, request))
            return
        if "storage" in room.clock.stops:
            raise storage_refusal()
        if type(request) is SetName and room.settings.name_filter and _is_rude(request.name):
            raise join_and_leave.rude_name_refusal()
        dispatch.handle(room, viewer, request, now)
        if room.effects.sends or room.effects.commit:
            self._carry_out(socket)

    def _is_followed(self, socket: Socket) -> bool:
        viewer = self.audience.viewers.get(socket)
        return viewer is not None and viewer.seat in self.room.followed

    def _follow(self, socket: Socket, players: list[str]) -> None:
        self._rights_to_follow = None
        self.journal.add(Entry(False, [], [self.audience.follow(socket, players)], passable=True))
        self._tell_stream_rates()

    def _tell_stream_rates(self, newcomer: Socket | None = None) -> None:
        if rates := self.audience.stream_rates(newcomer):
            self.journal.add(Entry(False, [], rates, passable=True))

    def _end_lapsed_follows(self) -> None:
        if following.rights(self.room) == self._rights_to_follow:
            return
        for socket, players in self.audience.followers.all():
            left = following.still_granted(self.room, self.audience.viewers[socket], players)
            if len(left) < len(players):
                self._follow(socket, left)
        self._rights_to_follow = following.rights(self.room)

    def _send_progress(self) -> None:
        progress = self.audience.address(self.room.effects.take_progress(), asker=None)
        self.journal.add_progress(list(progress))

    def _refuse(self, socket: Socket, error: Error, *, passable: bool) -> None:
        if error.code == "storage":
            tell(socket, error)  # past the journal, which may be stuck
        else:
            self.journal.add(Entry(False, [], [partial(tell, socket, error)], passable))

    def _boards_are_due(self) -> bool:
        """Onlookers are the first to wait, so that the races keep their tick."""
        self._ticks_without_boards += 1
        if self._load.near_limit and self._ticks_without_boards < BOARDS_EVERY_WHEN_BUSY:
            return False
        self._ticks_without_boards = 0
        return True

    def _wait_for_storage(self, now: float) -> None:
        stalled = self._saver.stalled
        if stalled == ("storage" in self.room.clock.stops):
            return
        self.room.clock.advance(now)
        phases.set_stop(self.room, "storage", stopped=stalled)
        if stalled:
            # Past the journal, which may be stuck, and so with nothing that is not yet stored.
            paused = structs.replace(self.journal.stored_phase, paused="storage")
            for socket in self.audience.viewers.keys() - self._unwelcomed:
                tell(socket, paused)
                tell(socket, as_error(storage_refusal()))

    def _carry_out(self, asker: Socket | None = None, *, passable: bool = False) -> None:
        effects = self.room.take_effects()
        deliveries = list(self.audience.address(effects.sends, asker))
        if deliveries or effects.commit:
            entry = Entry(effects.commit, effects.records, deliveries, passable, effects.rulings)
            entry.challenges = effects.challenges
            self.journal.add(entry)
        if effects.rulings:
            self.after_sending(partial(_note_stored, self.room, self.room.rulings_made))
        if effects.commit:
            if self.room.followed:
                self._end_lapsed_follows()
            self._saver.save(self, urgently=True)
            self._fetcher.run()


def _note_stored(room: Room, rulings: int) -> None:
    room.rulings_stored = rulings


def _is_rude(typed: str) -> bool:
    """As it will be shown, since cutting a name short can leave a rude word at its end."""
    return is_rude_name(names.tidy(typed))
