"""The host's control over people: names, seats, teams, bots and the room's settings."""

from typing import assert_never

from msgspec import structs

from wordrace.game import announce, flow, hints, hosting, joining, names, teams, views
from wordrace.game.codes import HANDOVER_LENGTH, digest, new_code
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Handover, Standing

MAX_BOTS = 50  # they think on the server's time


def handle(room: Room, request: requests.SeatingRequest) -> None:
    before = {standing.id: standing for standing in room.standings()}
    results_before = _as_listed(room.results())
    _apply(room, request)
    # A finished match's results are final, apart from a name that the host puts right.
    for placed in room.match.podium:
        if seat := room.roster.seats.get(placed.id):
            placed.name = seat.name
    room.commit()
    if _as_listed(room.results()) != results_before:
        room.record()
        announce.results(room)
    standings = room.standings()
    announce.seats(room, [own for own in standings if own != before.get(own.id)])
    announce.roster(room)
    announce.console(room)


def _as_listed(results: list[Standing]) -> list[tuple[str, str, int | None]]:
    """Scores are left out, as they change here only when a player goes or comes back."""
    return [(own.id, own.name, own.team) for own in results]


def _apply(room: Room, request: requests.SeatingRequest) -> None:
    roster = room.roster
    match request:
        case requests.Rename(seat_id, name):
            _rename(room, roster.named(seat_id), name or "")
        case requests.Remove(seat_id):
            _remove(room, _guest(room, seat_id))
        case requests.Readmit(seat_id):
            _readmit(room, _guest(room, seat_id))
        case requests.MoveSeat(seat_id):
            _move_seat(room, _guest(room, seat_id))
        case requests.GrantTime(seat_id, seconds):
            seat = roster.named(seat_id)
            seat.extra_seconds = seconds
            room.send(seat.id, views.phase(room, seat))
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
    hosting.require_say_over(room, seat)
    return seat


def _rename(room: Room, seat: Seat, name: str) -> None:
    hosting.require_say_over(room, seat)
    room.roster.rename(seat, names.tidy(name) or room.roster.nickname(room.rng))


def _remove(room: Room, seat: Seat) -> None:
    if seat.removed:
        raise Refused("stale", "That player has already been removed.")
    joining.send_away(room, seat, Refused("removed", joining.REMOVED))
    _set_removed(room, seat, removed=True)
    if seat.bot:
        room.forget(seat)


def _readmit(room: Room, seat: Seat) -> None:
    if not seat.removed:
        raise Refused("stale", "That player has not been removed.")
    if seat.team is None or seat.team >= room.settings.teams:
        seat.team = teams.smallest(room.roster.expected(), room.settings.teams)
    seat.away_since = room.clock.elapsed
    flow.let_go(room, seat)
    _set_removed(room, seat, removed=False)


def _set_removed(room: Room, seat: Seat, *, removed: bool) -> None:
    """Places change in the round on the table. Earlier rounds stay as they were scored."""
    seat.removed = removed
    if round_ := room.match.round:
        with flow.rescoring(room, round_):
            round_.strike_out(seat.id, struck=removed)
    if live := room.live_round:
        announce.progress(room, live, moved=True, with_boards=True)


def _move_seat(room: Room, seat: Seat) -> None:
    if seat.bot or seat.removed:
        raise Refused("not_allowed", "That seat cannot be moved.")
    handover = new_code(room.rng, HANDOVER_LENGTH)
    seat.token, seat.handover = "", digest(handover)
    joining.send_away(room, seat, Refused("replaced", "Your seat was moved to another device."))
    room.send(To.ASKER, Handover(seat.id, handover))


def _add_bots(room: Room, count: int, strength: requests.Strength) -> None:
    joining.require_free_seats(room, count)
    if count + sum(seat.bot is not None for seat in room.roster.seated()) > MAX_BOTS:
        raise Refused("room_full", f"A room holds {MAX_BOTS} bots.", detail=str(MAX_BOTS))
    for _ in range(count):
        seat = joining.add_seat(room, room.roster.nickname(room.rng))
        seat.bot = strength
        flow.let_go(room, seat)


def _configure(room: Room, request: requests.Configure) -> None:
    given = {name: value for name, value in structs.asdict(request).items() if value is not None}
    before, after = room.settings, structs.replace(room.settings, **given)
    renaming = after.nicknames and not before.nicknames
    if renaming:
        for seat in room.roster.seats.values():
            hosting.require_say_over(room, seat)
    room.settings = after

    if after.teams != before.teams:
        teams.draw(room.roster.seated(), after.teams, room.rng)
    if renaming:
        for seat, name in zip(room.roster.seats.values(), names.nicknames(room.rng), strict=False):
            seat.name = name
    if after.paced != before.paced and (revealed := room.revealed_round):
        flow.wait(room, flow.reveal_seconds(room, revealed))
    if after.hint != before.hint:
        hints.allow_for(room, after.hint)
        announce.hints(room)
    if (round_ := room.live_round) and after.open_boards != before.open_boards:
        announce.round_to_onlookers(room, round_)
    if (round_ := room.live_round) and after.exam != before.exam:
        announce.progress(room, round_, moved=True, with_boards=True)
