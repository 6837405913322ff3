"""The host's yes or no to an appeal, at any time in its match, and taking it back."""

from wordrace.game import cases
from wordrace.game.appeals import parties, rescoring
from wordrace.game.case import Case
from wordrace.game.records import RulingRecord
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.errors import Refused
from wordrace.protocol.requests import Rule, UndoRuling


def rule(room: Room, seat: Seat | None, request: Rule) -> None:
    case = _case_before(room, seat, request)
    if case is None or case not in cases.waiting(room):
        raise Refused("stale", "No such appeal is waiting.")
    _require_impartial(room, seat, case)
    case.votes = {}
    decide(room, case, accepted=request.accept, teachers=_speaks_for_teacher(room, seat))


def undo(room: Room, seat: Seat | None, request: UndoRuling) -> None:
    """The appeal then waits again. A learner's own is withdrawn, as nobody else would rule."""
    case = _case_before(room, seat, request)
    if case is None or cases.state(room, case) == "pending":
        raise Refused("stale", "There is no such ruling to undo.")
    _require_impartial(room, seat, case)
    teachers = room.origin.verdicts.is_teachers(case.claim)
    if teachers and not _speaks_for_teacher(room, seat):
        raise Refused("not_allowed", "Only the teacher who made that ruling can undo it.")
    case.votes = {}
    if room.rules.judge == "learner":
        case.askers = {}
    decide(room, case, accepted=None, teachers=teachers)


def decide(room: Room, case: Case, *, accepted: bool | None, teachers: bool) -> None:
    claim = case.claim
    record = RulingRecord(case.mode, case.language, claim.item, claim.text, accepted, teachers)
    room.keep_ruling(record)
    rescoring.follow(room, room.origin.verdicts.ruling(claim, accepted, teachers=teachers))


def _case_before(room: Room, seat: Seat | None, request: Rule | UndoRuling) -> Case | None:
    """One that the host may not see yet is not there, or a refusal would tell of it."""
    case = cases.named(room, request.item, request.text)
    if case is None or room.rules.judge == "learner":
        return case
    return case if cases.may_see(room, case, seat or cases.host_seat(room)) else None


def _require_impartial(room: Room, seat: Seat | None, case: Case) -> None:
    own = seat or cases.host_seat(room)
    if room.rules.judge == "friends" and own and own.id in parties.of(room, case):
        raise Refused("not_allowed", "You had this answer yourself, so the others decide.")


def _speaks_for_teacher(room: Room, seat: Seat | None) -> bool:
    """No stand-in, learner or heat's host rules in the name of the key that made the room."""
    is_host = (seat is None or seat.token == room.host.token) and not room.event
    return is_host and room.origin.teacher is not None and room.rules.judge != "learner"
