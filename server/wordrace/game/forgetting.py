"""What a stored room does when a learner's name is reset, or their data deleted."""

from wordrace.game import manage_players, stand_in_host
from wordrace.game.room import Room
from wordrace.game.roster import Seat


def sign_out(room: Room, seat: Seat) -> None:
    """The seat and its points wait for whoever picks its name next."""
    if seat.token != room.host.token:
        seat.token = seat.handover = ""


def take_name_back(room: Room, seat: Seat) -> None:
    """The seat and its points wait for the same device, under the name that it picks next."""
    sign_out(room, seat)
    seat.typed = ""
    if not room.settings.nicknames:
        room.roster.rename(seat, room.nickname())
        room.mend_podium()


def erase(room: Room, seat: Seat) -> None:
    if not seat.removed:
        manage_players.set_removed(room, seat, removed=True)
    stand_in_host.note_leaving(room, seat)
    room.forget(seat)
    match = room.match
    for own in filter(None, [match, match.previous]):
        own.forget(seat.id)
        own.podium = [standing for standing in own.podium if standing.id != seat.id]
        for missers in own.missed_by.values():
            missers[:] = [other for other in missers if other != seat.id]
    room.mend_podium()
