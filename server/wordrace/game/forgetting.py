"""What a room does when a learner's name is reset, or their data deleted."""

from wordrace.game import join_and_leave, manage_players, stand_in_host
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused


def sign_out(room: Room, seat: Seat) -> None:
    """The seat and its points wait for whoever picks its name next."""
    if seat.token != room.host.token:
        with manage_players.telling_everyone(room):
            seat.token = seat.handover = ""
            _disconnect(room, seat, Refused("name_reset", join_and_leave.NAME_RESET))


def take_name_back(room: Room, seat: Seat) -> None:
    """The seat and its points wait for the same device, under the name that it picks next."""
    sign_out(room, seat)
    with manage_players.telling_everyone(room):
        seat.typed = ""
        if not room.settings.nicknames:
            room.roster.rename(seat, room.nickname())


def erase(room: Room, seat: Seat) -> None:
    with manage_players.telling_everyone(room):
        _disconnect(room, seat, Refused("unknown_token", "This seat has been deleted."))
        if not seat.removed:
            manage_players.set_removed(room, seat, removed=True)
        stand_in_host.note_leaving(room, seat)
        room.forget(seat)
        for own in filter(None, [room.match, room.match.previous]):
            own.forget(seat.id)
            own.podium = [standing for standing in own.podium if standing.id != seat.id]
            for missers in own.missed_by.values():
                missers[:] = [other for other in missers if other != seat.id]
        for sheets in room.sheets.values():
            for sheet in sheets.values():
                sheet.forget(seat.id)


def _disconnect(room: Room, seat: Seat, reason: Refused) -> None:
    if seat.online:
        join_and_leave.send_away(room, seat, reason)
