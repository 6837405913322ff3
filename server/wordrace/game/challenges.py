"""Support or stretch for one pupil, in the same race as the class.

Only the teacher's console is told. A run keeps what its seat had when it began.
"""

from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Challenge


def give(room: Room, seat: Seat, challenge: Challenge | None) -> None:
    if not room.rules.console:
        raise Refused("not_allowed", "Only a teacher can give support or stretch.")
    if seat.bot:
        raise Refused("not_allowed", "A bot has a strength instead.")
    seat.challenge = challenge
    if seat.learner:
        room.effects.challenges[seat.learner] = challenge
