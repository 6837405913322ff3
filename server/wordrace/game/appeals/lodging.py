"""A player is told that an order is unknown, and asks about it: at once, or any time later."""

from wordrace.game import announce, cases, hints, phases
from wordrace.game.appeals import ruling, voting
from wordrace.game.case import Case
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Claim
from wordrace.protocol.requests import Appeal

REST_SECONDS = 1.5  # that a board lies still before anything is said about it
MAX_CASES = 200  # of one match; then the oldest that has been ruled on makes way


def notice_unknown(room: Room, round_: Round) -> None:
    """At a tick. A notice comes, changes or goes only once its board is at rest."""
    since = room.seconds_into(round_) - REST_SECONDS
    for player, run in round_.runs.items():
        if run.moved_at is None or run.moved_at > since:
            continue
        run.moved_at, seat = None, room.roster.seats[player]
        if seat.bot or run.over or not (puzzle := round_.appealable):
            continue
        unknown = puzzle.unknown(run.attempt)
        if unknown != run.unknown:
            run.unknown = unknown
            announce.appeals(room, [seat])
            if run.challenge == "stretch" and unknown not in (None, *puzzle.claims(run.attempt)):
                _give_hint(room, round_, seat)


def _give_hint(room: Room, round_: Round, seat: Seat) -> None:
    """A decoy may make a good sentence, and then only the meaning shows that it is another."""
    round_.runs[seat.id].tried_decoy = room.unsaved = True
    if hint := hints.for_player(room, round_, seat):
        room.send(seat.id, hint)


def lodge(room: Room, seat: Seat, request: Appeal) -> None:
    number, had = request.round, cases.claims(room, seat.id, request.round)
    meant = (own for own in had if cases.is_meant(own, request.item, request.text))
    claim = next(meant, Claim(request.item, request.text))
    case = room.match.case(claim)
    _require_grounds(room, seat, claim, number, case)
    was_quiet = not _waiting_at_reveal(room)
    case = case or _open_case(room, claim, number)
    case.askers[seat.id], case.round = number, max(case.round, number)
    if (round_ := room.match.round) and (puzzle := round_.appealable):
        puzzle.keep(claim, [run.attempt for run in round_.runs.values()])

    if room.rules.judge == "learner":
        ruling.decide(room, case, accepted=True, teachers=False)
    elif room.rules.judge == "friends":
        voting.call(room, case)
    # Only the first starts the wait, or a class could take turns at holding up the match.
    if was_quiet and (revealed := room.revealed_round) and _waiting_at_reveal(room):
        phases.wait(room, phases.reveal_seconds(room, revealed))
    room.record(with_round=False)
    announce.seat(room, seat.id)
    announce.appeals(room, None if room.rules.judge == "friends" else [seat])
    announce.console(room)


def _require_grounds(room: Room, seat: Seat, claim: Claim, number: int, case: Case | None) -> None:
    if not room.rules.appeals:
        raise Refused("not_allowed", "This room has no appeals.")
    if number == room.match.number and cases.is_secret(room):
        raise Refused("stale", "In an exam, an answer can be appealed from its reveal on.")
    if case and case.askers.get(seat.id) == number and room.rules.judge != "learner":
        raise Refused("stale", "You have already appealed this.")
    if claim not in cases.claims(room, seat.id, number):
        raise Refused("not_allowed", "You can appeal only an answer that you had.")
    if not cases.may_ask(room, seat.id, number):
        raise Refused("stale", "You have appealed as often as you may for now.")
    is_news = case is None and room.origin.verdicts.on(claim) is None
    if is_news and not cases.has_space(room, number):
        raise Refused("too_many_appeals", "Many appeals are waiting. Ask again a little later.")


def _open_case(room: Room, claim: Claim, number: int) -> Case:
    match, round_ = room.match, room.match.round
    if round_ and round_.appealable and number == match.number:
        item = round_.item
        case = Case(claim, round_.appealable.written(claim), item.mode, item.language, number)
    else:
        sheet = room.sheet(number)
        assert sheet
        case = Case(claim, sheet.written(claim), sheet.mode, sheet.language, number)
    if len(match.cases) >= MAX_CASES:
        waiting = cases.waiting(room)
        match.cases.remove(next((own for own in match.cases if own not in waiting), match.cases[0]))
    match.cases.append(case)
    return case


def _waiting_at_reveal(room: Room) -> bool:
    return any(case.round == room.match.number for case in cases.waiting(room))
