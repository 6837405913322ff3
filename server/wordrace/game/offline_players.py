"""What a round does about players who have dropped out of it."""

from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol.events import Waiting

AWAY_GRACE_SECONDS = 60  # long enough to open a browser and type the room's code


def grace_left(room: Room, seat: Seat) -> float:
    """How much longer a round waits for a player who is offline."""
    clock = room.clock
    # Phones fall asleep during a pause, so their time to come back starts when it ends.
    until = max(seat.away_since or 0, clock.running_since) + AWAY_GRACE_SECONDS
    if seat.handover:
        until = max(until, seat.handover_until or 0)
    return max(0, until - clock.elapsed)


def tell_who_is_awaited(room: Room, round_: Round, racing: list[Seat]) -> None:
    anyone_plays = any(seat.online for seat in racing)
    awaited = [] if anyone_plays else [seat.id for seat in racing if grace_left(room, seat)]
    if awaited != room.awaited:
        room.awaited = awaited
        room.send(To.EVERYONE, waiting(room, round_))


def waiting(room: Room, round_: Round) -> Waiting:
    seats = [seat for id_ in room.awaited if (seat := room.roster.seats.get(id_))]
    at = room.seconds_into(round_)
    waits = (min(grace_left(room, seat), round_.allowed_seconds(seat) - at) for seat in seats)
    names = {seat.id: seat.name for seat in seats}
    return Waiting(room.match.number, names, round(max([0, *waits]), 2))


def note_desertion(room: Room) -> None:
    """The last one here has gone, which stops the clock."""
    if (round_ := room.live_round) and not room.clock.stops:
        round_.deserted_at = room.clock.elapsed


def count_time_away(room: Room, *, back: bool) -> None:
    """The time left waits, but the time taken runs on, or dropping out would buy time to think.

    It is counted for one round's length at most, by when speed earns nothing.
    """
    round_ = room.live_round
    if round_ is None or round_.deserted_at is None:
        return
    away = min(room.clock.elapsed - round_.deserted_at, round_.seconds)
    if back or away == round_.seconds:
        round_.opened -= away
        round_.added += away
        round_.deserted_at = None
        room.unsaved = True
