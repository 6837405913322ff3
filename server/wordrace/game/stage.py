"""A few boards on the shared screen: a final that the others watch, or a talk at the reveal.

A final is a short match of its own that is stored in no report. It keeps the match before it as
`previous`, whose podium comes back when the stage is left.
"""

from typing import assert_never

from wordrace.game import announce, hints, phases, views
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.game.round import Round
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused

FINAL_ROUNDS = 3


def handle(room: Room, request: requests.StageControl) -> None:
    match request:
        case requests.StartFinal(ids):
            _start_final(room, ids)
        case requests.LeaveFinal():
            _leave_final(room)
        case requests.ShowBoards(ids, named):
            _show_boards(room, ids, named=named)
        case requests.HideBoards():
            _hide_boards(room)
        case _:
            assert_never(request)


def _start_final(room: Room, players: list[str]) -> None:
    if room.match.phase != "finished":
        raise Refused("out_of_turn", "A final starts from the podium.")
    _require_distinct(players)
    for seat in map(room.roster.named, players):
        if seat.removed or seat.left:
            raise Refused("not_found", "That player is no longer in this room.")
    put_final_away(room)
    previous = room.match
    room.match = phases.new_match(room.settings, room.origin, room.rng)
    room.match.wanted = min(room.match.wanted, FINAL_ROUNDS)
    room.match.finalists = players
    room.match.follow(previous)
    for language in sorted(hints.languages_in_use(room)):
        hints.allow_for(room, language)
    announce.roster(room)
    announce.seats(room, room.standings(), only=players)
    phases.move_on(room, count_down=True)


def _leave_final(room: Room) -> None:
    if not room.match.is_show:
        raise Refused("stale", "No final is being played.")
    phases.return_to_previous(room)
    phases.show_podium(room)


def put_final_away(room: Room) -> None:
    """Quietly, for whatever starts from a final's podium."""
    if room.match.finalists:
        phases.return_to_previous(room)


def _show_boards(room: Room, players: list[str], *, named: bool) -> None:
    if (round_ := room.revealed_round) is None:
        raise Refused("out_of_turn", "Boards can be shown only at a reveal.")
    _require_distinct(players)
    if not all(round_.dealt_in(own) and not round_.runs[own].struck_out for own in players):
        raise Refused("not_found", "That player has no board in this round.")
    if (set(players), named) != (set(round_.shown), round_.shown_by_name):
        # The host's list is in an order that the class knows, by name or by place.
        _show(room, round_, players if named else room.rng.sample(players, len(players)), named)


def _hide_boards(room: Room) -> None:
    if (round_ := room.revealed_round) is None or not round_.shown:
        raise Refused("stale", "No boards are being shown.")
    _show(room, round_, [], named=False)


def take_down(room: Room, round_: Round, player: str) -> None:
    _show(room, round_, [own for own in round_.shown if own != player], round_.shown_by_name)


def _show(room: Room, round_: Round, players: list[str], named: bool) -> None:
    round_.shown, round_.shown_by_name = players, named
    room.send(To.EVERYONE, views.stage(room, round_))
    phases.wait(room, phases.reveal_seconds(room, round_))


def _require_distinct(players: list[str]) -> None:
    if len(set(players)) < len(players):
        raise Refused("malformed", "A player is named twice.")
