"""A player's "mine is right too", and the host's ruling on it, both during the reveal."""

from wordrace.game import announce, flow, views
from wordrace.game.effects import AcceptedOrder, To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim, Done
from wordrace.protocol.requests import Appeal, Rule

RULING_SECONDS = 45  # how long an unpaced reveal waits for the host


def lodge(room: Room, seat: Seat, request: Appeal) -> None:
    round_ = room.revealed_round
    if round_ is None or request.round != room.match.number:
        raise Refused("stale", "An answer can be appealed only at its reveal.")
    run, claim = round_.runs.get(seat.id), Claim(request.item, request.text)
    if run is None or room.settings.kind == "practice":
        raise Refused("not_allowed", "You have nothing to appeal in this round.")
    if run.appeal:
        raise Refused("stale", "You have already appealed in this round.")
    if claim not in round_.puzzle.claims(run.attempt):
        raise Refused("not_allowed", "You can appeal only an answer that you had.")

    # The host is not asked the same thing twice.
    earlier = (other.ruling for other in round_.runs.values() if other.appeal == claim)
    run.ruling = next(earlier, None)
    run.appeal = claim
    _hold_for_rulings(room, round_)
    announce.seat(room, seat.id)
    announce.console(room)


def rule(room: Room, request: Rule) -> None:
    round_, claim = room.revealed_round, Claim(request.item, request.text)
    runs = round_.runs if round_ else {}
    appellants = {id_: run for id_, run in runs.items() if run.appeal == claim and not run.ruling}
    if round_ is None or not appellants:
        raise Refused("stale", "No such appeal is waiting.")
    for run in appellants.values():
        run.ruling = "accepted" if request.accept else "declined"
    _hold_for_rulings(room, round_)
    if request.accept:
        _rescore(room, round_, claim)
    else:
        announce.seats(room, room.standings(), only=appellants)
        announce.console(room)


def _rescore(room: Room, round_: Round, claim: Claim) -> None:
    had_winner = round_.winner is not None
    round_.puzzle.accept(claim, [run.attempt for run in round_.runs.values()])
    round_.judge_again()
    for player, run in round_.runs.items():
        round_.conclude(room.roster.seats[player])
        run.parts = round_.puzzle.parts(run.attempt)
        room.send(player, Done(room.match.number, round_.outcome(player)))
    room.record()
    room.effects.accepted.append(AcceptedOrder(round_.item.language, claim.item, claim.text))
    # `winner` goes out once a round. If first place changes hands, the new reveal says so.
    if round_.winner and not had_winner:
        room.send(To.EVERYONE, views.winner(room, round_.winner))
    announce.reveal(room, round_)


def _hold_for_rulings(room: Room, round_: Round) -> None:
    pending = any(run.appeal and not run.ruling for run in round_.runs.values())
    seconds = flow.reveal_seconds(room)
    flow.wait(room, max(seconds, RULING_SECONDS) if pending and seconds is not None else seconds)
