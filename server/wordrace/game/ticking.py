"""What happens every 500 ms."""

from contextlib import suppress

from wordrace.game import (
    announce,
    drag_log,
    following,
    ghost_race,
    homework,
    offline_players,
    phases,
    stand_in_host,
    views,
)
from wordrace.game.appeals import lodging, voting
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Reactions

STUCK_SECONDS = 15


def tick(room: Room, now: float, *, steps: int = 1, with_boards: bool = True) -> Round | None:
    """Returns a round that has just ended, for the caller to reveal once its bars are sent.

    `steps` is more than one when ticks were missed. Boards can be put off to a later tick.
    """
    room.clock.advance(now)
    room.clock.ticks += steps
    stand_in_host.pass_on(room)
    if room.roster_changed:
        announce.roster(room)
    if room.reactions:
        room.send(To.EVERYONE, Reactions(room.reactions))
        room.reactions = {}
    if room.clock.stops:
        offline_players.count_time_away(room, back=False)
        return None
    if room.match.cases and room.rules.judge == "friends":
        voting.close_due(room)
    if round_ := room.live_round:
        return _race(room, round_, with_boards)
    if room.match.wait is not None:
        _count(room, room.match.wait)
    return None


def _race(room: Room, round_: Round, with_boards: bool) -> Round | None:
    racing = [seat for seat in room.roster.expected() if not round_.runs[seat.id].over]
    if room.rules.homework:
        homework.put_aside_if_forgotten(room, round_)
    _end_head_starts(room, round_, racing)
    _move_bots(room, round_, racing)
    moved = drag_log.judge(room, round_)
    if room.ghosts:
        moved |= ghost_race.advance(room, round_)
    racing = [seat for seat in racing if not round_.runs[seat.id].over]
    over = _nobody_to_wait_for(room, round_, racing)
    announce.progress(room, round_, moved=moved, with_boards=with_boards or over)
    if over:
        return round_
    lodging.notice_unknown(room, round_)
    offline_players.tell_who_is_awaited(room, round_, racing)
    if room.consoles and not room.host_plays:
        _note_who_is_stuck(room, round_, racing)
    return None


def _count(room: Room, wait: float) -> None:
    match = room.match
    if room.clock.played < match.waiting_since + wait:
        return
    if match.phase == "reveal":
        phases.move_on(room, count_down=False)
    elif match.upcoming:
        phases.open_round(room)
    elif not match.wanted:
        phases.finish(room)


def _end_head_starts(room: Room, round_: Round, racing: list[Seat]) -> None:
    at = room.seconds_into(round_)
    for seat in racing:
        if 0 < (run := round_.runs[seat.id]).held_until <= at:
            run.held_until, room.unsaved = 0, True
            announce.own_round(room, round_, seat.id)


def _move_bots(room: Room, round_: Round, racing: list[Seat]) -> None:
    at = room.seconds_into(round_)
    for seat in racing:
        if seat.bot is None or at >= round_.allowed_seconds():
            continue
        run = round_.runs[seat.id]
        if move := round_.puzzle.imitate(run.attempt, seat.bot, at, room.rng):
            # Spread over the last tick, or the first bot seated would win every tie.
            moved_at = max(0.0, at - room.rng.random() / 2)
            with suppress(Refused):
                round_.puzzle.apply(run.attempt, move, moved_at)
                run.changed = True
                room.note_move(seat.id, move, moved_at)
                following.show_hand(room, seat.id, move)


def _nobody_to_wait_for(room: Room, round_: Round, racing: list[Seat]) -> bool:
    if any(seat.online or offline_players.grace_left(room, seat) for seat in racing):
        return False
    someone_is_done = any(run.over for run in round_.runs.values())
    return someone_is_done or room.seconds_into(round_) >= round_.allowed_seconds()


def _note_who_is_stuck(room: Room, round_: Round, racing: list[Seat]) -> None:
    since = room.seconds_into(round_) - STUCK_SECONDS
    stuck = [seat.id for seat in racing if round_.runs[seat.id].best_since < since]
    if stuck != room.stuck:
        room.stuck = stuck
        # Not to a host who plays, who could tell from its timing that a board got better.
        room.send(To.CONSOLES, views.console(room, playing=False))
