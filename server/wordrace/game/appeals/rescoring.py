"""A room follows rulings, its own or those made elsewhere: in this round, past ones and podium."""

from collections.abc import Iterator, Sequence

from wordrace.game import announce, phases, views
from wordrace.game.effects import To
from wordrace.game.match import Match
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.game.verdicts import Verdicts
from wordrace.protocol.events import Claim, Reopened


def follow_stored(room: Room, verdicts: Verdicts) -> None:
    """A ruling that was changed in the report ends the vote that had made it."""
    for claim in verdicts.changes_from(room.origin.verdicts):
        if case := room.match.case(claim):
            case.votes = {}
    follow(room, verdicts)


def follow(room: Room, verdicts: Verdicts) -> None:
    before, room.origin.verdicts = room.origin.verdicts, verdicts
    if before != verdicts:
        room.commit()
    if not (changed := verdicts.changes_from(before)):
        return
    shown = _results(room)
    for match in filter(None, [room.match, room.match.previous]):
        _rescore_past(room, match, before, changed)
    if round_ := room.match.round:
        _rescore_round(room, round_, [own for own in changed if own.item in round_.item.asked])
    room.rescore_podium()

    if _results(room) != shown:
        room.record()
        announce.results(room)
        announce.comparisons(room)
        announce.roster(room)
    announce.seats(room, room.standings())
    announce.appeals(room)
    announce.console(room)
    asked_now = {case.claim for case in room.match.cases if case.round == room.match.number}
    if (revealed := room.revealed_round) and not asked_now.isdisjoint(changed):
        phases.wait(room, phases.reveal_seconds(room, revealed))


def _results(room: Room) -> object:
    if round_ := room.revealed_round:
        return views.reveal(room, round_), room.standings()
    return room.standings(), len(room.missed())


def _rescore_past(room: Room, match: Match, before: Verdicts, changed: Sequence[Claim]) -> None:
    items, now = {claim.item for claim in changed}, room.origin.verdicts
    people = {seat.id for seat in room.roster.seats.values() if not seat.bot}
    for number, sheet in room.sheets.get(match.id, {}).items():
        is_on_table = match.round is not None and number == match.number
        if not (is_on_table or items.isdisjoint(sheet.asked)):
            match.amend(number, sheet.scored(before.accept), sheet.scored(now.accept), people)


def _rescore_round(room: Room, round_: Round, changed: Sequence[Claim]) -> None:
    if not (changed and round_.appealable):
        return
    had_winner, leader = round_.winner is not None, round_.leader
    checks = {player: run.check for player, run in round_.runs.items()}
    with phases.rescoring(room, round_):
        for claim in changed:
            round_.rule(claim, right=room.origin.verdicts.accept(claim))
        reopened = list(_reopen(room, round_)) if room.live_round else []
    if not room.live_round:
        return
    if had_winner and round_.leader != leader:
        room.send(To.EVERYONE, views.leader(room, round_))
    for player in reopened:
        room.send(player, Reopened(room.match.number))
    for player, run in round_.runs.items():
        goes_on = not run.over and run.check.solved_at is None
        if goes_on and run.check != checks[player]:  # a run of questions may now ask another
            announce.own_round(room, round_, player)
    announce.progress(room, round_, moved=True, with_boards=True)


def _reopen(room: Room, round_: Round) -> Iterator[str]:
    """Whoever stopped because of a ruling that is now undone plays on, if there is time."""
    for player, run in round_.runs.items():
        ended_itself = run.check.solved_at is not None or run.check.exhausted or run.gave_up
        in_time = room.seconds_into(round_) < round_.allowed_seconds(room.roster.seats[player])
        if run.over and in_time and not (ended_itself or run.excused):
            run.over, run.points, run.parts = False, 0, []
            yield player
