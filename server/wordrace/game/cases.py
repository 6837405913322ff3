"""Who may ask about what, and who has a say in it. Nothing here changes a room."""

from wordrace.game.case import Case
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.events import AppealState, Claim

MAX_ASKS_A_ROUND = 2  # of one player
MAX_WAITING = 6  # likewise
MAX_CASES_A_ROUND = 15  # that wait; joining one of them is always possible
MAX_CASES_WAITING = 60


def state(room: Room, case: Case) -> AppealState:
    accepted = room.origin.verdicts.on(case.claim)
    return "pending" if accepted is None else "accepted" if accepted else "declined"


def askers(room: Room, case: Case) -> list[str]:
    """A removed player's appeal goes with them, and comes back with them."""
    seats = room.roster.seats
    return [player for player in case.askers if player in seats and not seats[player].removed]


def waiting(room: Room) -> list[Case]:
    pending = (case for case in room.match.cases if state(room, case) == "pending")
    return [case for case in pending if askers(room, case)]


def claims(room: Room, player: str, number: int) -> list[Claim]:
    """What the player had in this round that is not counted as right, the latest first."""
    round_ = room.match.round
    if round_ is None or number != room.match.number:
        sheet = room.sheet(number)
        had = dict.fromkeys(sheet.claims(player)) if sheet else {}
        return [claim for claim in had if not room.origin.verdicts.accept(claim)]
    run, puzzle = round_.runs.get(player), round_.appealable
    return puzzle.claims(run.attempt) if run and puzzle and not is_secret(room) else []


def is_secret(room: Room) -> bool:
    """In an exam, to have something to appeal would tell a pupil that it is wrong."""
    live = room.live_round
    return live is not None and (room.settings.exam or live.sealed)


def may_ask(room: Room, player: str, number: int) -> bool:
    own = [case for case in room.match.cases if player in case.askers]
    if room.rules.judge == "learner":  # nobody else is troubled
        return True
    in_round = sum(case.askers[player] == number for case in own)
    unanswered = sum(state(room, case) == "pending" for case in own)
    return in_round < MAX_ASKS_A_ROUND and unanswered < MAX_WAITING


def has_space(room: Room, number: int) -> bool:
    cases = waiting(room)
    in_round = sum(case.round == number for case in cases)
    return in_round < MAX_CASES_A_ROUND and len(cases) < MAX_CASES_WAITING


def is_in_play(room: Room, case: Case) -> bool:
    """Whether its item is being raced for, be it for a second time."""
    return (live := room.live_round) is not None and case.claim.item in live.item.asked


def may_see(room: Room, case: Case, seat: Seat | None) -> bool:
    """It may be an answer, so not someone who still races. With no seat, nobody is in a race."""
    if seat is None or (live := room.live_round) is None or not is_in_play(room, case):
        return True
    return seat.id in live.runs and live.runs[seat.id].over


def shown_item(room: Room, item: str) -> str:
    """To a player. A sentence is its own answer, so until its reveal it goes unnamed."""
    return "" if room.live_round and item == room.live_round.item.answer else item


def is_meant(claim: Claim, item: str, text: str) -> bool:
    return text == claim.text and item in ("", claim.item)


def named(room: Room, item: str, text: str) -> Case | None:
    return next((own for own in room.match.cases[::-1] if is_meant(own.claim, item, text)), None)


def host_seat(room: Room) -> Seat | None:
    return room.roster.holding(room.host.token)


def voters(room: Room, case: Case) -> list[str]:
    """The people who did not have it. If all had it, those who have not asked."""
    people = [seat.id for seat in room.roster.expected() if not seat.bot]
    parties = set(case.parties)
    unconcerned = [player for player in people if player not in parties]
    return unconcerned or [player for player in people if player not in case.askers]
