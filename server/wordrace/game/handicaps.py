"""A head start, which a fluent player gives by waiting for their board.

It can only be given, and only by the one who waits, so nobody can help themselves to an advantage.
Times count from the round's opening for all, so scoring and rulings need know nothing of it.
"""

from statistics import fmean

from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused

LARGEST_ADVISED_FIELD = 20  # each player's advice looks at all the others' rounds


def longest(room: Room) -> int:
    """Half of a round. None by accuracy, where time earns nothing."""
    applies = room.rules.handicaps and room.settings.scoring == "race"
    return int(room.settings.seconds / 2) if applies else 0


def choose(room: Room, seat: Seat, seconds: int) -> None:
    if not longest(room):
        raise Refused("not_allowed", "Only a race among friends has head starts.")
    if room.match.phase not in ("lobby", "finished"):
        raise Refused("out_of_turn", "A head start stays as it is until the match is over.")
    if seconds > longest(room):
        raise Refused("too_large", f"A head start is {longest(room)} seconds at most here.")
    seat.handicap = seconds
    room.roster_changed = True
    room.commit()


def advised(room: Room, seat: Seat) -> int | None:
    """At a podium: the wait with which this player would have come home with the slowest."""
    podium = room.match.podium
    if room.match.phase != "finished" or not longest(room) or len(podium) > LARGEST_ADVISED_FIELD:
        return None
    paces = {own.id: _pace(room, own.id, own.handicap) for own in podium if not own.bot}
    known = [pace for pace in paces.values() if pace is not None]
    if (own_pace := paces.get(seat.id)) is None or len(known) < 2:
        return None
    return min(round(max(known) - own_pace), longest(room))


def _pace(room: Room, player: str, handicap: int) -> float | None:
    """Seconds a round, without the wait. One that they did not solve counts in full."""
    results = [round_[player] for round_ in room.match.history.values() if player in round_]
    if not results:
        return None
    in_full = room.settings.seconds
    return fmean(in_full if own.seconds is None else own.seconds - handicap for own in results)
