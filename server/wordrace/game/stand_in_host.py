"""Who hosts. Among friends someone stands in for a host who is away; in a class nobody does."""

from random import Random

from wordrace.game import announce
from wordrace.game.codes import digest, new_token
from wordrace.game.room import Host, Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused

HOST_GRACE_SECONDS = 30  # how long friends wait for a host, or a stand-in, who dropped out


def nobody(rng: Random) -> Host:
    """For a room that whoever comes first is to host."""
    return Host(digest(new_token(rng)), seen=True, away_since=-HOST_GRACE_SECONDS, absent=True)


def note_presence(room: Room) -> None:
    host = room.host
    own_seat = room.roster.holding(host.token)
    if room.consoles or (own_seat and own_seat.online):
        stand_in = host.stand_in
        host.seen, host.away_since, host.stand_in, host.guests = True, None, None, []
        if stand_in:
            announce.seat(room, stand_in)
            room.roster_changed = True
    elif host.seen and host.away_since is None:
        host.away_since, host.guests = room.clock.elapsed, list(room.roster.seats)


def note_leaving(room: Room, seat: Seat) -> None:
    """Nobody waits for someone who has said goodbye."""
    host = room.host
    if host.away_since is None or not room.hosts(seat):
        return
    host.away_since = room.clock.elapsed - HOST_GRACE_SECONDS
    host.stand_in = None
    room.roster_changed = True


def pass_on(room: Room) -> None:
    host = room.host
    if not room.rules.stand_in or host.away_since is None:
        return
    unhosted_since = (
        room.roster.seats[host.stand_in].away_since if host.stand_in else host.away_since
    )
    if unhosted_since is None or room.clock.elapsed - HOST_GRACE_SECONDS < unhosted_since:
        return
    if friends := room.roster.connected():
        host.stand_in = friends[0].id
        room.commit()
        announce.seat(room, host.stand_in)
        announce.console(room)
        room.roster_changed = True


def require_say_over(room: Room, seat: Seat) -> None:
    if room.is_protected(seat):
        raise Refused("not_allowed", "A stand-in has no say over the host's own guests.")
