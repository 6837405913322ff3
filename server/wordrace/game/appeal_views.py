"""What each viewer may see of appeals."""

from collections import Counter
from collections.abc import Iterable

from wordrace.game import cases
from wordrace.game.case import Case
from wordrace.game.mode import Part
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol import events
from wordrace.protocol.events import AppealState, Claim

MISTAKES_SHOWN = 5
OFFERS_SHOWN = 6
CASES_SHOWN = 20  # of a player's own, of ballots, and of those that the host has ruled on

NOTHING = events.Appeals(None, [], [], [])


def for_player(room: Room, seat: Seat) -> events.Appeals:
    if not room.rules.appeals:
        return NOTHING
    own = [
        case
        for case in room.match.cases
        if seat.id in case.askers
        and (case.askers[seat.id] == room.match.number or cases.may_see(room, case, seat))
    ]
    asked = [
        events.Asked(*_named(case, case.askers[seat.id]), cases.state(room, case))
        for case in own[-CASES_SHOWN:]
    ]
    unknown = _unknown(room, seat)
    offers = _offers(room, seat, unknown, {case.claim for case in own})
    ballots = _ballots(room, seat)
    for shown in filter(None, [unknown, *offers, *asked, *ballots]):
        shown.item = cases.shown_item(room, shown.item)
    return events.Appeals(unknown, offers, asked, ballots)


def at_reveal(room: Room, seat: Seat) -> tuple[list[Claim], AppealState | None]:
    """What the player may still appeal in the round on the screens, and how their last stands."""
    if not (room.revealed_round and room.rules.appeals):
        return [], None
    number = room.match.number
    own = [case for case in room.match.cases if case.askers.get(seat.id) == number]
    had = cases.claims(room, seat.id, number) if cases.may_ask(room, seat.id, number) else []
    claims = [claim for claim in had if all(case.claim != claim for case in own)]
    return claims[:OFFERS_SHOWN], cases.state(room, own[-1]) if own else None


def for_host(room: Room, seat: Seat | None) -> tuple[list[events.OpenAppeal], list[events.Ruling]]:
    """The seat is the host's own, on whichever of their screens this is shown."""
    appeals, rulings = [], []
    for case in room.match.cases:
        count, accepted = len(cases.askers(room, case)), room.origin.verdicts.on(case.claim)
        if not (count and cases.may_see(room, case, seat)):
            continue
        item = cases.shown_item(room, case.claim.item) if seat else case.claim.item
        text = case.claim.text
        if accepted is None:
            appeals.append(events.OpenAppeal(item, text, count, case.written, case.round))
        else:
            rulings.append(events.Ruling(item, text, accepted, count, case.written, case.round))
    return sorted(appeals, key=lambda own: (-own.round, -own.count)), rulings[-CASES_SHOWN:]


def mistakes(room: Room, round_: Round, parts: Iterable[Part]) -> list[events.Mistake]:
    given = Counter(Claim(part.item, part.given) for part in parts if part.given)
    puzzle, shown = round_.appealable, []
    for claim, count in given.most_common(MISTAKES_SHOWN):
        declined = room.origin.verdicts.is_mistake(claim, room.rules)
        wrong = puzzle is None or declined or puzzle.is_mistake(claim)
        written = puzzle.written(claim) if puzzle else claim.text
        shown.append(events.Mistake(claim.item, claim.text, count, written, wrong))
    return shown


def _unknown(room: Room, seat: Seat) -> events.Offer | None:
    live = room.live_round
    run = live.runs.get(seat.id) if live else None
    if not (live and live.appealable and run and run.unknown):
        return None
    if run.over or cases.is_secret(room):
        return None
    claim = run.unknown
    return events.Offer(room.match.number, claim.item, claim.text, live.appealable.written(claim))


def _offers(
    room: Room, seat: Seat, unknown: events.Offer | None, asked: set[Claim]
) -> list[events.Offer]:
    if room.match.phase == "finished":
        offers = _last_chances(room, seat)
    else:
        offers = _in_round(room, seat, unknown)
    open_ = (own for own in offers if Claim(own.item, own.text) not in asked)
    return [own for own in open_ if cases.may_ask(room, seat.id, own.round)][:OFFERS_SHOWN]


def _in_round(room: Room, seat: Seat, unknown: events.Offer | None) -> list[events.Offer]:
    """To someone who still races, only what the notice is about."""
    round_, number = room.match.round, room.match.number
    if not (round_ and (puzzle := round_.appealable) and (run := round_.runs.get(seat.id))):
        return []
    if not (run.over or unknown):
        return []
    return [
        events.Offer(number, claim.item, claim.text, puzzle.written(claim))
        for claim in cases.claims(room, seat.id, number)
        if run.over or claim == run.unknown
    ]


def _last_chances(room: Room, seat: Seat) -> list[events.Offer]:
    """At the podium, the last order or form of each round that the player did not solve."""
    offers = []
    for number, sheet in sorted(room.sheets.get(room.match.id, {}).items(), reverse=True):
        entry = sheet.entries.get(seat.id)
        if entry is None or entry.check.solved_at is not None:
            continue
        for claim in sheet.claims(seat.id)[:1]:
            if room.origin.verdicts.on(claim) is None:
                offers.append(events.Offer(number, claim.item, claim.text, sheet.written(claim)))
    return offers


def _ballots(room: Room, seat: Seat) -> list[events.Ballot]:
    if room.rules.judge != "friends":
        return []
    ballots = []
    for case in room.match.cases:
        state, vote = cases.state(room, case), case.votes.get(seat.id)
        if (state != "pending" and vote is None) or not cases.may_see(room, case, seat):
            continue
        if cases.askers(room, case) and seat.id in cases.voters(room, case):
            ballots.append(events.Ballot(*_named(case, case.round), state, vote))
    decided_first = sorted(ballots, key=lambda own: own.vote is None)
    return [own for own in ballots if own in decided_first[-CASES_SHOWN:]]


def _named(case: Case, number: int) -> tuple[int, str, str, str]:
    return number, case.claim.item, case.claim.text, case.written
