"""Coming, dropping out and coming back. Dropping out is not leaving."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from wordrace.game import (
    announce,
    characters,
    hints,
    learners,
    names,
    offline_players,
    phases,
    stand_in_host,
    teams,
    views,
)
from wordrace.game.codes import as_code, digest, new_token
from wordrace.game.effects import Dismiss, To
from wordrace.game.learners import NOBODY, Learner
from wordrace.game.room import Room, Viewer
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import MovedSeat, Welcome
from wordrace.protocol.requests import Join

MAX_CONSOLES = 20
KEPT_FOR_PROJECTORS = 5  # places past the limit on spectators, for the host's own screens
MAX_WAITING = 50  # past this, the newcomer who has waited longest makes way
SEATS_KEPT_PER_PLACE = 3  # bounds the seats kept for players who left or were removed
GONE_AFTER_SECONDS = 600  # a new match does not count on someone who has been away this long
REMOVED = "The host removed you from this room."
NAME_RESET = "The teacher has reset this name. Pick yours again."


def join(
    room: Room, request: Join, now: float, *, rude_name: bool = False, learner: Learner = NOBODY
) -> Viewer:
    room.clock.advance(now)
    if room.rules.homework and request.role != "player":
        raise Refused("room_locked", "Homework is private.")
    if room.origin.ghosts and request.role != "player":
        raise Refused("room_locked", "A race against a ghost is private.")
    if request.role == "player":
        seat, token = _find_seat(room, request, rude_name, learner)
        learners.tie(room, seat, learner)
        _sit_down(room, seat, request)
        viewer, welcome = Viewer("player", seat.id), Welcome(seat.id, seat.name, token, "player")
    elif request.role == "host":
        if not _is_host_token(room, request.token):
            raise Refused("unknown_token", "Hosting takes this room's host token.")
        _require_space(room.consoles, MAX_CONSOLES)
        room.consoles += 1
        viewer, welcome = Viewer("host"), Welcome("", "", request.token or "", "host")
    else:
        kept = KEPT_FOR_PROJECTORS if _is_host_token(room, request.token) else 0
        _require_space(room.spectators, room.max_spectators + kept)
        room.spectators += 1
        viewer, welcome = Viewer("spectator"), Welcome("", "", "", "spectator")

    # The picture is drawn last but must arrive first, and it tells the joiner all the rest.
    if viewer.role != "spectator":
        _note_presence(room)
    told_others = room.effects.sends
    room.effects.sends = []
    for event in (welcome, *views.picture(room, viewer)):
        room.send(To.ASKER, event)
    room.effects.sends += told_others

    if room.rules.alone and room.match.phase == "lobby" and viewer.seat:
        phases.move_on(room, count_down=False)
        room.record()
    return viewer


def drop(room: Room, viewer: Viewer, now: float) -> None:
    room.clock.advance(now)
    if viewer.role == "spectator":
        room.spectators -= 1
        return
    room.unsaved = True
    if viewer.role == "host":
        room.consoles -= 1
    elif seat := room.roster.seats.get(viewer.seat):
        phases.let_go(room, seat)
        seat.away_since = room.clock.elapsed
        room.roster_changed = True
    _note_presence(room)


def send_away(room: Room, seat: Seat, reason: Refused | None) -> None:
    """Closes the seat's socket."""
    room.effects.sends.append(Dismiss(seat.id, reason))
    phases.let_go(room, seat)
    seat.away_since = room.clock.elapsed
    room.roster_changed = True
    room.commit()
    _note_presence(room)


def leave(room: Room, seat: Seat) -> None:
    """Frees a seat that has not played. One that has keeps its results, and can be resumed."""
    send_away(room, seat, None)
    if room.rules.homework:  # its round waits as it stands
        return
    seat.left = True
    stand_in_host.note_leaving(room, seat)
    if not _has_played(room, seat):
        room.forget(seat)


def clear_for_new_match(room: Room) -> None:
    """Leavers are forgotten, and those long away become leavers: their tokens still work."""
    room.roster.forget_leavers()
    for seat in room.roster.expected():
        if seat.away_since is not None:
            seat.left = room.clock.elapsed - seat.away_since >= GONE_AFTER_SECONDS


def everyone_dropped(room: Room) -> None:
    """For a room that comes out of a snapshot."""
    room.clock.last_read = None
    room.clock.stops = (room.clock.stops & {"host"}) | {"empty"}
    for seat in room.roster.connected():
        phases.let_go(room, seat)
        seat.away_since = room.clock.elapsed
    stand_in_host.note_presence(room)


def add_seat(room: Room, name: str, character: str | None = None) -> Seat:
    if len(room.roster.seats) >= room.max_seats * SEATS_KEPT_PER_PLACE:
        room.forget(_forgettable(room)[0])
    team = teams.smallest(room.roster.expected(), room.settings.teams)
    seat = room.roster.add(name)
    seat.team = team
    characters.deal(room, seat, character)
    room.roster_changed = True
    room.commit()
    return seat


def require_free_seats(room: Room, count: int) -> None:
    _require_space(len(room.roster.expected()), room.max_seats, count)
    if len(room.roster.seats) + count > (most_kept := room.max_seats * SEATS_KEPT_PER_PLACE):
        _require_space(len(room.roster.seats) - len(_forgettable(room)), most_kept, count)


def rude_name_refusal() -> Refused:
    return Refused("rude_name", "Please pick another name.")


def _forgettable(room: Room) -> list[Seat]:
    """Seats that are in nobody's results, and so may make way."""
    on_the_table = room.match.round.runs if room.match.round else {}
    return [
        seat
        for seat in room.roster.seats.values()
        if (seat.removed and seat.id not in on_the_table)
        or (seat.left and not _has_played(room, seat))
    ]


def _has_played(room: Room, seat: Seat) -> bool:
    if seat.id in room.match.finalists:  # their place is kept for them
        return True
    before_the_final = room.match.previous if room.match.finalists else None
    if room.match.has_scored(seat.id) or (
        before_the_final and before_the_final.has_scored(seat.id)
    ):
        return True
    round_ = room.match.round
    run = round_.runs.get(seat.id) if round_ else None
    return bool(round_ and run and (run.best or round_.puzzle.check(run.attempt).activity))


def _require_space(taken: int, limit: int, wanted: int = 1) -> None:
    if taken + wanted > limit:
        raise Refused("room_full", "This room is full.", detail=str(limit))


def _find_seat(room: Room, request: Join, rude_name: bool, learner: Learner) -> tuple[Seat, str]:
    """The seat that this join resumes, takes over or opens, and its token."""
    name = partial(_name, room, request, rude_name, learner)
    for token in filter(None, (request.token, request.new_token)):
        if seat := room.roster.holding(digest(token)):
            if seat.removed:
                _knock(room, seat, token, name())
            if seat.learner and room.origin.class_id:
                room.commit()  # which fails if another node has just reset the name
            return seat, token

    token = request.new_token or new_token(room.rng)
    if request.token and _is_host_token(room, request.token):
        seat, token = _open_seat(room, request, name), request.token
    elif request.token:
        seat = _take_over(room, request.token)
    elif learner.revoked:
        raise Refused("name_reset", NAME_RESET)
    elif (own := learners.seat_of(room, learner)) and own.token != room.host.token:
        seat, own.token = own, digest(token)
        room.commit()
        if seat.removed:
            _knock(room, seat, token, name())
    elif room.settings.locked or room.rules.alone:
        raise Refused("room_locked", "This room takes no new players.")
    elif room.settings.approve_newcomers:
        seat = _queue_up(room, token, name(), request.character)
        learners.tie(room, seat, learner)
        _knock(room, seat, token, seat.typed)
    else:
        seat = _open_seat(room, request, name)
    seat.token = digest(token)
    return seat, token


def _open_seat(room: Room, request: Join, name: Callable[[], str]) -> Seat:
    require_free_seats(room, 1)
    typed = name()
    seat = add_seat(room, typed or room.nickname(), request.character)
    seat.typed = typed
    return seat


def _take_over(room: Room, handover: str) -> Seat:
    seat = room.roster.awaiting(digest(as_code(handover)))
    if seat is None or seat.removed or not seat.is_moving(room.clock.elapsed):
        raise Refused("unknown_token", "That token belongs to no seat in this room.")
    seat.handover, seat.handover_until = "", None
    room.commit()
    announce.to_hosts(room, MovedSeat(seat.id))
    return seat


def _queue_up(room: Room, token: str, name: str, character: str | None) -> Seat:
    """Nobody but the host hears of a newcomer who has yet to be let in."""
    require_free_seats(room, 1)
    queue = [seat for seat in room.roster.seats.values() if seat.waiting]
    if len(queue) >= MAX_WAITING:
        room.forget(queue[0])
    seat = add_seat(room, name or room.nickname(), character)
    seat.token, seat.typed, seat.team = digest(token), name, None
    seat.removed = seat.waiting = True
    seat.away_since = room.clock.elapsed
    announce.console(room)
    return seat


def _knock(room: Room, seat: Seat, token: str, name: str) -> NoReturn:
    """The player stays out, but the host gets to see another name that they offer."""
    if name and name != seat.typed:
        seat.offered = seat.typed = name
        room.unsaved = True
        announce.console(room)
    if seat.waiting:
        raise Refused("waiting", "The host has to let you in. Try again shortly.", detail=token)
    raise Refused("removed", REMOVED)


def _name(room: Room, request: Join, rude_name: bool, learner: Learner) -> str:
    if room.settings.nicknames:
        return ""
    if learner.label:
        return learner.label
    if rude_name and room.settings.name_filter:
        raise rude_name_refusal()
    typed = names.tidy(request.name or "")
    learners.require_own_name(typed, learner)
    return typed


def _sit_down(room: Room, seat: Seat, request: Join) -> None:
    seat.away_since, seat.left, seat.board = None, False, request.board
    if request.hint is not None:
        seat.hint = request.hint
    if room.rules.homework and room.match.phase == "lobby":  # its seat was made beforehand
        characters.deal(room, seat, request.character)
    hints.allow_for(room, seat.hint)
    phases.let_go(room, seat)
    room.roster_changed = room.unsaved = True


def _is_host_token(room: Room, token: str | None) -> bool:
    return token is not None and digest(token) == room.host.token


def _note_presence(room: Room) -> None:
    stand_in_host.note_presence(room)
    empty = not (room.consoles or room.roster.anyone_connected())
    if empty:
        offline_players.note_desertion(room)
    else:
        offline_players.count_time_away(room, back=True)
    phases.set_stop(room, "empty", stopped=empty)
