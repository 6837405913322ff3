"""What a player may do."""

from collections.abc import Iterable
from typing import assert_never

from wordrace.game import (
    announce,
    characters,
    following,
    handicaps,
    helping,
    hints,
    join_and_leave,
    listening,
    manage_players,
    phases,
    teams,
)
from wordrace.game.appeals import lodging, voting
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.game.round import Round, Run
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused


def move(room: Room, seat: Seat, request: requests.Move) -> None:
    """Only changes the attempt. The next tick checks it and moves the bar."""
    round_, run = _timely_run(room, seat, request.round)
    at = room.seconds_into(round_)
    reply = round_.puzzle.apply(run.attempt, request, at)
    run.changed = True
    room.note_move(seat.id, request, at)
    if room.followed:
        following.show_hand(room, seat.id, request)
    if reply is not None:
        room.commit()
        room.send(To.ASKER, reply)


def check_ahead(room: Room, players: Iterable[str]) -> None:
    """Changes no bar. A mode that keeps its last grading then has less to do at the tick."""
    if round_ := room.live_round:
        for player in players:
            if (run := round_.runs.get(player)) and run.changed:
                round_.puzzle.check(run.attempt)


def handle(room: Room, seat: Seat, request: requests.PlayerRequest) -> None:
    match request:
        case requests.PickHint() | requests.PickPrompt() | requests.PickBoard():
            _pick_view(room, seat, request)
        case requests.PickTeam(team):
            _pick_team(room, seat, team)
        case requests.PickCharacter(character):
            characters.pick(room, seat, character)
            announce.seat(room, seat.id)
        case requests.Handicap(seconds):
            handicaps.choose(room, seat, seconds)
            announce.seat(room, seat.id)
        case requests.GiveUp(number):
            _give_up(room, seat, number)
        case requests.AskForHelp(number):
            helping.give(room, seat, *_timely_run(room, seat, number))
        case requests.Appeal():
            lodging.lodge(room, seat, request)
        case requests.Vote():
            voting.vote(room, seat, request)
        case requests.SetName(name):
            manage_players.rename_self(room, seat, name)
        case requests.Leave():
            join_and_leave.leave(room, seat)
        case _:
            assert_never(request)


def _open_run(room: Room, seat: Seat, number: int) -> tuple[Round, Run]:
    round_ = room.live_round
    if round_ is None or number != room.match.number:
        if 0 < number <= room.match.number - (room.match.phase == "countdown"):
            raise Refused("stale", "That round is over.")
        raise Refused("out_of_turn", "That round has not begun.")
    if room.clock.stops:
        raise Refused("paused", "The game is paused.")
    run = round_.runs[seat.id]
    if run.excused == "watching":
        raise Refused("not_allowed", "Only the finalists play this round.")
    if run.over:
        raise Refused("stale", "Your round is over.")
    if run.held_until:
        raise Refused("out_of_turn", "Your board opens after the head start that you give.")
    return round_, run


def _timely_run(room: Room, seat: Seat, number: int) -> tuple[Round, Run]:
    round_, run = _open_run(room, seat, number)
    if room.seconds_into(round_) > round_.allowed_seconds(seat):
        raise Refused("out_of_turn", "Time is up.")
    return round_, run


def _pick_view(
    room: Room, seat: Seat, request: requests.PickHint | requests.PickPrompt | requests.PickBoard
) -> None:
    match request:
        case requests.PickHint(language):
            _pick_hint(room, seat, language)
        case requests.PickPrompt(prompt):
            listening.pick_prompt(room, seat, prompt)
        case requests.PickBoard(board):
            _pick_board(room, seat, board)


def _pick_hint(room: Room, seat: Seat, language: str) -> None:
    seat.hint = language
    hints.allow_for(room, language)
    announce.seat(room, seat.id)
    if room.live_round and (hint := hints.for_player(room, room.live_round, seat)):
        room.send(To.ASKER, hint)
    if (round_ := room.live_round) and round_.translate(seat) and not round_.runs[seat.id].over:
        announce.own_round(room, round_, seat.id)


def _pick_board(room: Room, seat: Seat, board: requests.BoardShape) -> None:
    seat.board = board
    if round_ := room.live_round:
        phases.let_go(room, seat)
        announce.own_round(room, round_, seat.id)


def _pick_team(room: Room, seat: Seat, team: int) -> None:
    if not room.settings.choose_teams:
        raise Refused("not_allowed", "In this room the host picks the teams.")
    if room.match.phase != "finished" and room.match.has_scored(seat.id):
        raise Refused("out_of_turn", "You have already scored for your team.")
    teams.assign(seat, team, room.settings.teams)
    room.roster_changed = True
    room.commit()
    announce.seat(room, seat.id)


def _give_up(room: Room, seat: Seat, number: int) -> None:
    """Takes effect at the next tick, so that the last moves are checked and count."""
    _, run = _open_run(room, seat, number)
    run.gave_up = True
