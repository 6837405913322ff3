"""A match from lobby to podium: countdown, play, reveal, and round again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from wordrace.game import announce, cases, practice, views
from wordrace.game.clock import Clock
from wordrace.game.codes import new_token
from wordrace.game.effects import To
from wordrace.game.match import MAX_SEEN, PRACTICE_STOCK, Match
from wordrace.game.mode import Item
from wordrace.game.room import Host, Origin, Room
from wordrace.game.roster import Roster, Seat
from wordrace.game.round import Reading, Round
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Error, Outcome, PauseReason
from wordrace.protocol.requests import PhaseName
from wordrace.protocol.settings import RoomSettings

DEFAULT_ROUNDS = 5
PRACTICE_REVEAL_SECONDS = 4  # for an answer that the player found, and need not read
RULING_SECONDS = 45  # how long an unpaced reveal waits for the host to answer an appeal
VOTE_SECONDS = 15  # and for friends to vote


def new_room(code: str, host: Host, settings: RoomSettings, origin: Origin, rng: Random) -> Room:
    """An empty room whose match still wants its items."""
    match = new_match(settings, origin, rng)
    return Room(code, settings, origin, host, match, Roster(), Clock(stops={"empty"}), rng)


def room_of(items: list[Item], settings: RoomSettings, origin: Origin, rng: Random) -> Room:
    """One that plays just these, with the hints that they have. It has no host or code yet."""
    hints = {language for item in items for language in item.translations or ()}
    origin.hint_languages = sorted(hints.union(origin.hint_languages))
    room = new_room("", Host(""), settings, origin, rng)
    room.match.upcoming, room.match.wanted = items, 0
    return room


def new_match(settings: RoomSettings, origin: Origin, rng: Random) -> Match:
    if origin.own:
        return Match(
            new_token(rng), wanted=min(origin.own_length, settings.rounds or origin.own_length)
        )
    if settings.rules.endless:
        return Match(new_token(rng), endless=True, wanted=PRACTICE_STOCK)
    return Match(new_token(rng), wanted=settings.rounds or DEFAULT_ROUNDS)


def move_on(room: Room, *, count_down: bool) -> None:
    """To the next round, or to the podium if there is none."""
    practice.plan_return(room)
    if not (room.match.has_more or room.match.due) or _finalists_are_gone(room):
        finish(room)
        return
    _put_round_away(room)
    practice.bring_back(room)
    room.match.number += 1
    counting = count_down and not room.rules.alone
    if counting or not room.match.upcoming:
        _enter(room, "countdown", room.settings.countdown_seconds if counting else 0)
    else:
        open_round(room)


def _finalists_are_gone(room: Room) -> bool:
    finalists = room.match.finalists
    return bool(finalists) and not any(seat.id in finalists for seat in room.roster.expected())


def open_round(room: Room) -> None:
    item, verdicts = room.match.take_next(), room.origin.verdicts
    unaided = item.declining(verdicts.about(item.asked, accepted=False))
    accepted = verdicts.about(item.asked, accepted=True)
    puzzle = unaided.accepting(accepted).deal(room.settings, room.rng)
    round_ = Round(item, puzzle, room.clock.played, room.settings.seconds)
    round_.granted = [claim for claim in accepted if unaided.accepting([claim]) != unaided]
    round_.untimed = room.settings.untimed
    round_.by_accuracy = room.settings.scoring == "accuracy"
    round_.place_bonus = room.rules.place_bonus
    round_.finalists = room.match.finalists
    may_be_raced = room.rules.homework or room.rules.dares
    round_.traced = may_be_raced and len(room.roster.seats) <= views.BIG_ROOM
    if room.settings.prompt == "listen" and round_.lines:
        round_.reading, round_.heard_together = Reading(), room.rules.console
    for seat in room.roster.expected():
        round_.enter(seat, at=0)
        round_.translate(seat)
    room.match.round = round_
    _enter(room, "playing", None)
    announce.opening(room, round_)


def judge(room: Room, round_: Round) -> bool:
    """Checks the boards, names a winner, ends the runs that are over, and says if any moved."""
    at = room.seconds_into(round_)
    had_winner, leader = round_.winner is not None, round_.leader
    helped = {own: run.place for own, run in round_.runs.items() if run.paid_at and run.over}
    moved = round_.judge(at)
    _name_winner(room, round_)
    if had_winner and round_.leader != leader:
        room.commit()
        room.send(To.EVERYONE, views.leader(room, round_))
    for player, place in helped.items():
        if round_.runs[player].place != place:  # passed by someone who needed no help
            room.send(player, views.done(room, round_, player))
    common_time_is_up = at >= round_.allowed_seconds()
    round_.timed_out |= common_time_is_up
    for player, run in round_.runs.items():
        if run.over:
            continue
        out_of_time = common_time_is_up and at >= round_.allowed_seconds(room.roster.seats[player])
        if run.check.solved_at is not None or run.gave_up or run.check.exhausted or out_of_time:
            _end_run(room, round_, player)
    return moved


def _name_winner(room: Room, round_: Round) -> None:
    """Once a round. If first place changes hands afterwards, `leader` says so."""
    if round_.winner is None and (leader := round_.leader) and round_.leader_has_won:
        round_.winner = leader
        room.commit()
        room.send(To.EVERYONE, views.winner(room, leader))


def _end_run(room: Room, round_: Round, player: str) -> None:
    run = round_.runs[player]
    if not (room.roster.seats[player].online or run.check.activity or run.gave_up):
        run.excused = "away"
    round_.conclude(run)
    room.commit()
    room.send(player, views.done(room, round_, player))
    announce.after_racing(room, room.roster.seats[player])


@contextmanager
def rescoring(room: Room, round_: Round) -> Iterator[None]:
    """Around a change to a round's places. Whoever it touches is told their new outcome."""
    before = _outcomes(round_)
    yield
    _name_winner(room, round_)
    for player, outcome in _outcomes(round_).items():
        if outcome != before.get(player):
            room.send(player, views.done(room, round_, player))


def _outcomes(round_: Round) -> dict[str, Outcome]:
    ended = (own for own, run in round_.runs.items() if run.over and run.excused != "watching")
    return {player: round_.outcome(player) for player in ended}


def reveal(room: Room, round_: Round) -> None:
    if round_.sealed:
        round_.unseal()
        _name_winner(room, round_)
        for player in _outcomes(round_):
            room.send(player, views.done(room, round_, player))
    for player, run in round_.runs.items():
        if not run.over:
            _end_run(room, round_, player)
        run.parts = [] if run.excused else run.parts or round_.puzzle.parts(run.attempt)
        if run.challenge and not run.excused:
            room.match.challenges[player] = run.challenge
    # One that would have left nothing to solve was not dealt as right.
    with rescoring(room, round_):
        for claim in room.origin.verdicts.about(round_.item.asked, accepted=True):
            round_.rule(claim, right=True)
    room.stuck, room.awaited = [], []
    if not room.match.finalists:
        room.match.previous = None
    _enter(room, "reveal", reveal_seconds(room, round_))
    room.record()
    announce.reveal(room)


def reveal_seconds(room: Room, round_: Round) -> float | None:
    if room.settings.paced or round_.shown:
        return None
    if round_.leader and room.rules.alone:
        return min(PRACTICE_REVEAL_SECONDS, room.settings.reveal_seconds)
    if room.rules.homework:  # no teacher is there to answer an appeal
        return room.settings.reveal_seconds
    if any(case.round == room.match.number for case in cases.waiting(room)):
        patience = VOTE_SECONDS if room.rules.judge == "friends" else RULING_SECONDS
        return max(patience, room.settings.reveal_seconds)
    return room.settings.reveal_seconds


def finish(room: Room) -> None:
    _put_round_away(room)
    match = room.match
    if match.previous and not match.banked:
        return_to_previous(room)
    else:
        if match.phase == "countdown":
            match.number -= 1
        match.upcoming, match.wanted, match.due = [], 0, {}
        match.podium = room.results()
    show_podium(room)


def return_to_previous(room: Room) -> None:
    """Gives this match up for the one before it, but remembers which items it used."""
    match = room.match
    if match.previous:
        _put_round_away(room)
        room.match = match.previous
        room.match.seen = [*room.match.seen, *match.seen][-MAX_SEEN:]
        room.mend_podium()


def show_podium(room: Room) -> None:
    room.clock.stops.discard("host")
    _enter(room, "finished", None)
    room.record()
    announce.seats(room, room.standings())
    announce.results(room)
    announce.roster(room)


def stock(room: Room, items: Sequence[Item], asked_for: int) -> None:
    room.match.stock(items, asked_for)
    room.commit()
    announce.phase(room)


def run_dry(room: Room, reason: Refused) -> None:
    """The deck is gone. A match that has nothing to play gives way to the last podium."""
    match = room.match
    match.wanted = 0
    room.commit()
    announce.to_hosts(room, Error(reason.code, reason.message, reason.detail))
    if match.phase == "countdown" and not match.upcoming:
        finish(room)
    else:
        announce.phase(room)


def wait(room: Room, seconds: float | None) -> None:
    """Sets how much longer this countdown or reveal lasts; with nothing, until the host says."""
    room.match.wait, room.match.waiting_since = seconds, room.clock.played
    room.commit()
    announce.phase(room)


def set_stop(room: Room, reason: PauseReason, *, stopped: bool) -> None:
    before = room.clock.paused
    if stopped:
        room.clock.stops.add(reason)
    else:
        room.clock.stops.discard(reason)
    if room.clock.paused == before:
        return
    announce.phase(room)
    if before in ("host", "storage") and not room.clock.stops and (round_ := room.live_round):
        # Moves that crossed the pause were refused, so everyone starts from the server's board.
        for seat in room.roster.connected():
            let_go(room, seat)
            announce.own_round(room, round_, seat.id)


def let_go(room: Room, seat: Seat) -> None:
    """Drops whatever the player holds, and fits their work to the board that they now have."""
    if (round_ := room.live_round) is None:
        return
    round_.enter(seat, room.seconds_into(round_))
    round_.translate(seat)
    run = round_.runs[seat.id]
    if run.over and not run.parts:  # first, as letting go could solve it after its time
        run.parts = round_.puzzle.parts(run.attempt)
    round_.puzzle.settle(run.attempt, seat.board)
    run.changed = not run.over


def _enter(room: Room, phase: PhaseName, seconds: float | None) -> None:
    room.match.phase = phase
    wait(room, seconds)
    announce.appeals(room)
    if room.match.cases and phase in ("playing", "finished"):
        announce.console(room)


def _put_round_away(room: Room) -> None:
    room.match.put_round_away(seat for seat in room.roster.seated() if not seat.bot)
    room.stuck, room.awaited = [], []
    announce.console(room)
