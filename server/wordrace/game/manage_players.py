"""The host removes, readmits and renames players, moves seats, and sets teams and bots."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from msgspec import structs

from wordrace.game import (
    announce,
    hints,
    join_and_leave,
    names,
    offline_players,
    phases,
    stage,
    stand_in_host,
    teams,
    views,
)
from wordrace.game.codes import HANDOVER_LENGTH, digest, new_code
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Granted, Handover, Standing

MAX_BOTS = 50  # they think on the server's time
HANDOVER_SECONDS = 600


def handle(room: Room, request: requests.PlayerManagement) -> None:
    with telling_everyone(room):
        _apply(room, request)


def rename_self(room: Room, seat: Seat, name: str) -> None:
    if not room.may_rename(seat):
        raise Refused("not_allowed", "Only the host can change your name now.")
    with telling_everyone(room):
        room.roster.rename(seat, _required(name))
        seat.renames += 1


@contextmanager
def telling_everyone(room: Room) -> Iterator[None]:
    """Around a change to people, which may show in any list of them."""
    seats_before = {own.id: views.seat_state(room, own) for own in room.standings()}
    results_before = _as_listed(room.results())
    live = room.live_round
    leader_before = views.leader(room, live) if live and live.winner else None
    yield
    room.mend_podium()
    room.commit()
    if _as_listed(room.results()) != results_before:
        room.record()
        announce.results(room)
    if live and leader_before and (leader := views.leader(room, live)) != leader_before:
        room.send(To.EVERYONE, leader)
    standings = room.standings()
    changed = [own for own in standings if views.seat_state(room, own) != seats_before.get(own.id)]
    announce.seats(room, changed)
    announce.roster(room)
    announce.console(room)
    announce.appeals(room)
    if live and room.awaited:
        room.send(To.EVERYONE, offline_players.waiting(room, live))


def _as_listed(results: list[Standing]) -> list[tuple[str, str, int | None]]:
    """Scores are left out, as they change here only when a player goes or comes back."""
    return [(own.id, own.name, own.team) for own in results]


def _apply(room: Room, request: requests.PlayerManagement) -> None:
    roster = room.roster
    match request:
        case requests.Rename(seat_id, name):
            _rename(room, roster.named(seat_id), name)
        case requests.Remove(seat_id):
            _remove(room, _guest(room, seat_id))
        case requests.Readmit(seat_id):
            _readmit(room, _guest(room, seat_id))
        case requests.MoveSeat(seat_id):
            _move_seat(room, _guest(room, seat_id))
        case requests.GrantTime(seat_id, seconds):
            _grant_time(room, roster.named(seat_id), seconds)
        case requests.GrantHelp(seat_id, free):
            _grant_help(room, _guest(room, seat_id), free)
        case requests.DrawTeams():
            teams.draw(roster.seated(), room.settings.teams, room.rng)
        case requests.AssignTeam(seat_id, team):
            teams.assign(roster.named(seat_id), team, room.settings.teams)
        case requests.AddBots(count, strength):
            _add_bots(room, count, strength)
        case requests.Configure():
            _configure(room, request)
        case _:
            assert_never(request)


def _guest(room: Room, seat_id: str) -> Seat:
    seat = room.roster.named(seat_id)
    if room.hosts(seat):
        raise Refused("not_allowed", "That is the host's own seat.")
    stand_in_host.require_say_over(room, seat)
    return seat


def _rename(room: Room, seat: Seat, name: str | None) -> None:
    stand_in_host.require_say_over(room, seat)
    room.roster.rename(seat, room.nickname() if name is None else _required(name))
    seat.offered, seat.named_by_host = "", not room.hosts(seat)


def _required(name: str) -> str:
    if tidy := names.tidy(name):
        return tidy
    raise Refused("malformed", "A name needs a letter or a number.")


def _remove(room: Room, seat: Seat) -> None:
    if seat.waiting:
        seat.waiting = False
        return
    if seat.removed:
        raise Refused("stale", "That player has already been removed.")
    seat.handover = ""
    join_and_leave.send_away(room, seat, Refused("removed", join_and_leave.REMOVED))
    set_removed(room, seat, removed=True)
    if seat.bot:
        room.forget(seat)
    elif room.rules.guarded:  # or they would be back in another browser
        room.settings.approve_newcomers = True


def _readmit(room: Room, seat: Seat) -> None:
    if not seat.removed:
        raise Refused("stale", "That player has not been removed.")
    if seat.waiting:
        join_and_leave.require_free_seats(room, 1)
    if seat.team is None or seat.team >= room.settings.teams:
        seat.team = teams.smallest(room.roster.expected(), room.settings.teams)
    room.roster.rename(seat, seat.offered or seat.name)
    seat.offered, seat.waiting, seat.away_since = "", False, room.clock.elapsed
    phases.let_go(room, seat)
    set_removed(room, seat, removed=False)


def _grant_time(room: Room, seat: Seat, seconds: int) -> None:
    seat.extra_seconds = seconds
    live = room.live_round
    racing = live is not None and seat.id in live.runs and not live.runs[seat.id].over
    if racing:
        room.send(seat.id, views.phase(room, seat))
        room.send(To.CONSOLES, views.console_phase(room))
    room.send(To.ASKER, Granted(seat.id, seconds, next_round=not racing))


def _grant_help(room: Room, seat: Seat, free: bool) -> None:
    if not room.rules.console:
        raise Refused("not_allowed", "Only a teacher can give free help.")
    seat.free_help = free


def set_removed(room: Room, seat: Seat, *, removed: bool) -> None:
    """Places change in the round on the table. Earlier rounds stay as they were scored."""
    seat.removed = removed
    if round_ := room.match.round:
        with phases.rescoring(room, round_):
            round_.strike_out(seat.id, struck=removed)
    if (revealed := room.revealed_round) and seat.id in revealed.shown:
        stage.take_down(room, revealed, seat.id)
    if live := room.live_round:
        announce.progress(room, live, moved=True, with_boards=True)


def _move_seat(room: Room, seat: Seat) -> None:
    if seat.bot or seat.removed:
        raise Refused("not_allowed", "That seat cannot be moved.")
    handover = new_code(room.rng, HANDOVER_LENGTH)
    seat.handover, seat.handover_until = digest(handover), room.clock.elapsed + HANDOVER_SECONDS
    room.send(To.ASKER, Handover(seat.id, handover, HANDOVER_SECONDS))


def _add_bots(room: Room, count: int, strength: requests.Strength) -> None:
    join_and_leave.require_free_seats(room, count)
    if count + sum(seat.bot is not None for seat in room.roster.seated()) > MAX_BOTS:
        raise Refused("room_full", f"A room holds {MAX_BOTS} bots.", detail=str(MAX_BOTS))
    for _ in range(count):
        seat = join_and_leave.add_seat(room, room.nickname())
        seat.bot = strength
        phases.let_go(room, seat)


def _configure(room: Room, request: requests.Configure) -> None:
    given = {name: value for name, value in structs.asdict(request).items() if value is not None}
    before, after = room.settings, structs.replace(room.settings, **given)
    after.ensure_consistent()
    renaming = after.nicknames and not before.nicknames
    if renaming:
        for seat in room.roster.seats.values():
            stand_in_host.require_say_over(room, seat)
    room.settings = after

    if after.teams != before.teams:
        teams.draw(room.roster.seated(), after.teams, room.rng)
    if renaming:
        generated = names.nicknames(after.name_language, room.rng)
        for seat, name in zip(room.roster.seats.values(), generated, strict=False):
            seat.name, seat.offered = name, ""
    if before.approve_newcomers and not after.approve_newcomers:
        _let_all_in(room)
    if after.paced != before.paced and (revealed := room.revealed_round):
        phases.wait(room, phases.reveal_seconds(room, revealed))
    if (round_ := room.live_round) and after.untimed != before.untimed:
        round_.set_untimed(after.untimed, room.seconds_into(round_))
        announce.phase(room)
    if after.hint != before.hint:
        hints.allow_for(room, after.hint)
        announce.hints(room)
    if (round_ := room.live_round) and after.open_boards != before.open_boards:
        announce.round_to_onlookers(room, round_)
    if (round_ := room.live_round) and after.exam != before.exam:
        announce.progress(room, round_, moved=True, with_boards=True)


def _let_all_in(room: Room) -> None:
    queue = [seat for seat in room.roster.seats.values() if seat.waiting]
    for seat in queue:
        try:
            _readmit(room, seat)
        except Refused:  # the room is full, as their next try will hear
            room.forget(seat)
