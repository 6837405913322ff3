"""Support or stretch for one pupil, in the same race as the class.

Only a teacher who asks is told. A run keeps what its seat had when it began.
"""

from wordrace.game import announce
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Challenges
from wordrace.protocol.requests import Challenge, ChallengeRequest, SetChallenge


def handle(room: Room, request: ChallengeRequest) -> None:
    if not room.rules.console:
        raise Refused("not_allowed", "Only a teacher can give support or stretch.")
    if isinstance(request, SetChallenge):
        _give(room, room.roster.named(request.id), request.challenge)
    seats = room.roster.seats.values()
    room.send(To.ASKER, Challenges({seat.id: seat.challenge for seat in seats if seat.challenge}))


def _give(room: Room, seat: Seat, challenge: Challenge | None) -> None:
    if seat.bot:
        raise Refused("not_allowed", "A bot has a strength instead.")
    seat.challenge = challenge
    if seat.learner:
        room.effects.challenges[seat.learner] = challenge
    room.commit()
    announce.console(room)  # at which the teacher's other devices ask again
