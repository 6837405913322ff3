"""The host's control over time: starting, pausing, skipping, ending, and playing again."""

from wordrace.game import announce, ghost_race, hints, join_and_leave, phases, stage
from wordrace.game.codes import new_token
from wordrace.game.effects import To
from wordrace.game.match import Match
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Upcoming
from wordrace.protocol.requests import PhaseName

MAX_ADDED_SECONDS = 3600  # in one round
_UNDER_WAY: tuple[PhaseName, ...] = ("countdown", "playing", "reveal")


def handle(room: Room, request: requests.MatchControl) -> None:
    _require_timely(room.match, request)
    match request:
        case requests.Start():
            _start(room)
        case requests.Next():
            _next(room)
        case requests.Pause() | requests.Resume():
            _require(room, *_UNDER_WAY)
            room.commit()
            phases.set_stop(room, "host", stopped=isinstance(request, requests.Pause))
        case requests.AddTime(seconds):
            _add_time(room, seconds)
        case requests.Skip(None):
            _require(room, "playing")
            _go_on(room)
        case requests.Skip(answer):
            _skip_upcoming(room, answer)
        case requests.End():
            _end(room)
        case requests.Rematch(review):
            _rematch(room, review)
        case _:
            stage.handle(room, request)


def preview(room: Room) -> None:
    if not room.match.previewed and room.match.phase != "finished":
        room.match.previewed = room.roster_changed = True
        room.commit()
    room.send(To.ASKER, Upcoming([item.answer for item in room.match.upcoming]))


def _require_timely(match: Match, request: requests.Timed) -> None:
    meant = (request.match, request.round, request.phase)
    actual = (match.id, match.number, match.phase)
    if any(named not in (None, now) for named, now in zip(meant, actual, strict=True)):
        raise Refused("stale", "The game has moved on.")


def _require(room: Room, *phases: PhaseName) -> None:
    if room.match.phase not in phases:
        raise Refused("out_of_turn", f"That cannot be done now: the phase is {room.match.phase}.")


def _require_players(room: Room) -> None:
    if not room.roster.expected():
        raise Refused("out_of_turn", "Nobody has joined yet.")


def _start(room: Room) -> None:
    if room.match.phase == "finished":
        _rematch(room, review=False)
        return
    _require(room, "lobby")
    _require_players(room)
    phases.move_on(room, count_down=True)


def _next(room: Room) -> None:
    _require(room, "playing", "reveal")
    if round_ := room.live_round:
        phases.judge(room, round_)
        phases.reveal(room, round_)
    else:
        _go_on(room)


def _go_on(room: Room) -> None:
    room.clock.stops.discard("host")
    phases.move_on(room, count_down=True)


def _add_time(room: Room, seconds: int) -> None:
    if (round_ := room.live_round) is None:
        raise Refused("out_of_turn", "Time can be added only while a round is played.")
    seconds = min(seconds, max(0, MAX_ADDED_SECONDS - round(round_.added + round_.overtime)))
    if round_.timed_out:
        round_.overtime += seconds
    else:
        round_.added += seconds
    room.commit()
    announce.phase(room)


def _skip_upcoming(room: Room, answer: str | None) -> None:
    match = room.match
    item = next((item for item in match.upcoming if item.answer == answer), None)
    if item is None:
        raise Refused("not_found", "That item is not coming up.")
    match.upcoming.remove(item)
    match.note_seen(item)
    if room.draws_items:
        match.wanted += 1
    room.commit()
    announce.phase(room)
    preview(room)


def _end(room: Room) -> None:
    """A round in play is scored as it stands. Practice drops one that was only dealt or begun."""
    _require(room, *_UNDER_WAY)
    if round_ := room.live_round:
        phases.judge(room, round_)
        if not room.rules.alone or _has_answers(round_):
            phases.reveal(room, round_)
    phases.finish(room)


def _has_answers(round_: Round) -> bool:
    in_parts = len(round_.item.asked) > 1
    runs = round_.runs.values()
    return any(run.over or (in_parts and round_.puzzle.parts(run.attempt)) for run in runs)


def _rematch(room: Room, review: bool) -> None:
    _require(room, "finished")
    _require_players(room)
    if room.rules.daily and not review:
        raise Refused("not_allowed", "Today's practice is dealt from the learner's page.")
    asked = room.missed()
    missed = {item.answer: item.for_review(asked) for item in asked.values()}
    if review and not missed:
        raise Refused("nothing_to_play", "Nothing was got wrong.")
    stage.put_final_away(room)
    previous = room.match
    if review:
        room.match = Match(new_token(room.rng), upcoming=list(missed.values()), review=True)
    else:
        room.match = phases.new_match(room.settings, room.origin, room.rng)
        for language in sorted(hints.languages_in_use(room)):
            hints.allow_for(room, language)
    room.match.follow(previous)
    join_and_leave.clear_for_new_match(room)
    if room.rules.daily:  # its pace-setters' times were for other rounds
        room.send(To.PLAYERS, ghost_race.dismiss(room))
    announce.roster(room)
    announce.ghosts(room)
    announce.seats(room, room.standings())
    phases.move_on(room, count_down=True)
