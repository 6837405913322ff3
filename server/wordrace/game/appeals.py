"""A player's "mine is right too", and the host's ruling on it, both during the reveal."""

from wordrace.game import announce, phases
from wordrace.game.records import RulingRecord
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round, Verdict
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.requests import Appeal, Rule, UndoRuling

MAX_ACCEPTED = 200  # that a room remembers


def lodge(room: Room, seat: Seat, request: Appeal) -> None:
    round_ = room.revealed_round
    if round_ is None or request.round != room.match.number:
        raise Refused("stale", "An answer can be appealed only at its reveal.")
    run, claim = round_.runs.get(seat.id), Claim(request.item, request.text)
    if run is None or not room.rules.appeals:
        raise Refused("not_allowed", "You have nothing to appeal in this round.")
    if run.appeal:
        raise Refused("stale", "You have already appealed in this round.")
    if claim not in round_.puzzle.claims(run.attempt):
        raise Refused("not_allowed", "You can appeal only an answer that you had.")

    # The host is not asked the same thing twice.
    earlier = (other.ruling for other in round_.runs.values() if other.appeal == claim)
    run.ruling = next(earlier, None)
    run.appeal = claim
    # Only the first starts the wait, or a class could take turns at holding up the match.
    if not run.ruling and len(round_.open_appeals()) == 1:
        phases.wait(room, phases.reveal_seconds(room, round_))
    room.commit()
    announce.seat(room, seat.id)
    announce.console(room)


def rule(room: Room, request: Rule) -> None:
    round_, claim = room.revealed_round, Claim(request.item, request.text)
    if round_ is None or claim not in round_.open_appeals():
        raise Refused("stale", "No such appeal is waiting.")
    _settle(room, round_, claim, "accepted" if request.accept else "declined")
    if request.accept:
        room.origin.accepted = [*room.origin.accepted, claim][-MAX_ACCEPTED:]
        _rescore(room, round_, claim, right=True)


def undo(room: Room, request: UndoRuling) -> None:
    """The appeal then waits again."""
    round_, claim = room.revealed_round, Claim(request.item, request.text)
    runs = round_.runs.values() if round_ else ()
    ruling = next((run.ruling for run in runs if run.appeal == claim), None)
    if round_ is None or ruling is None:
        raise Refused("stale", "There is no such ruling to undo.")
    _settle(room, round_, claim, None)
    if ruling == "accepted":
        room.origin.accepted = [other for other in room.origin.accepted if other != claim]
        _rescore(room, round_, claim, right=False)


def _settle(room: Room, round_: Round, claim: Claim, ruling: Verdict | None) -> None:
    appellants = {player for player, run in round_.runs.items() if run.appeal == claim}
    for player in appellants:
        round_.runs[player].ruling = ruling
    if room.host.stand_in is None:  # a stand-in does not rule in the host's name
        item, accepted = round_.item, None if ruling is None else ruling == "accepted"
        record = RulingRecord(item.mode, item.language, claim.item, claim.text, accepted)
        room.effects.rulings.append(record)
    phases.wait(room, phases.reveal_seconds(room, round_))
    announce.seats(room, room.standings(), only=appellants)
    announce.console(room)


def _rescore(room: Room, round_: Round, claim: Claim, *, right: bool) -> None:
    with phases.rescoring(room, round_):
        round_.rule(claim, right=right)
    room.record()
    announce.reveal(room)
