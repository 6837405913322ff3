"""Among friends, the people who did not have an order vote on it. Bots never vote.

Half of them are enough, so a tie accepts, and of two players the other decides. Soon after the
reveal, the votes that were cast decide. With none, the appeal waits for the first.
"""

from wordrace.game import announce, cases
from wordrace.game.appeals import parties, ruling
from wordrace.game.case import Case
from wordrace.game.phases import VOTE_SECONDS
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Vote


def call(room: Room, case: Case) -> None:
    case.parties = parties.of(room, case)
    if cases.state(room, case) != "pending":
        return
    if cases.voters(room, case):
        _count(room, case)
    elif room.host_plays:  # everyone has asked, and there is no other host to rule
        ruling.decide(room, case, accepted=True, teachers=False)


def vote(room: Room, seat: Seat, request: Vote) -> None:
    case = cases.named(room, request.item, request.text)
    if room.rules.judge != "friends":
        raise Refused("not_allowed", "This room does not vote.")
    if case is None or not cases.may_see(room, case, seat):
        raise Refused("stale", "No such appeal is waiting.")
    if cases.state(room, case) != "pending" and not case.votes:
        raise Refused("stale", "That appeal has been ruled on.")
    case.parties = parties.of(room, case)
    if seat.id not in cases.voters(room, case):
        raise Refused("not_allowed", "You had this answer yourself, so the others decide.")
    case.votes.pop(seat.id, None)
    if request.accept is not None:
        case.votes[seat.id] = request.accept
    room.commit()
    _count(room, case)
    announce.appeals(room, [seat])


def close_due(room: Room) -> None:
    """At a tick. The time to vote starts when nobody is racing for the item any more."""
    for case in cases.waiting(room):
        if case.closes_at is None and not cases.is_in_play(room, case):
            case.closes_at, room.unsaved = room.clock.played + VOTE_SECONDS, True
            case.parties = parties.of(room, case)
            announce.appeals(room)
        if case.votes:
            _count(room, case)


def _count(room: Room, case: Case) -> None:
    voters = cases.voters(room, case)
    cast = [case.votes[player] for player in voters if player in case.votes]
    is_closed = case.closes_at is not None and room.clock.played >= case.closes_at
    counted, ayes = len(cast if is_closed else voters), sum(cast)
    accepted = None
    if ayes and 2 * ayes >= counted:
        accepted = True
    elif 2 * (len(cast) - ayes) > counted:
        accepted = False
    if accepted != room.origin.verdicts.on(case.claim):
        ruling.decide(room, case, accepted=accepted, teachers=False)
