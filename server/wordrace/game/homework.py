"""How an attempt at homework differs from practice: no item is spent while its pupil is away."""

from wordrace.game import join_and_leave
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import MAX_SECONDS

_LAST_SECONDS = 10  # of an untimed round; longer than any gap between ticks


def put_aside_if_forgotten(room: Room, round_: Round) -> None:
    """An untimed round does end. Here its pupil is sent away instead, which stops the clock."""
    if round_.untimed and room.seconds_into(round_) > round_.allowed_seconds() - _LAST_SECONDS:
        round_.added += MAX_SECONDS
        room.unsaved = True
        reason = Refused("put_aside", "This homework was left open. It waits as it stands.")
        for seat in room.roster.connected():
            join_and_leave.send_away(room, seat, reason)
