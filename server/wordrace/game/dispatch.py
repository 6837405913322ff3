"""Where a request enters a room, and the one place that decides who may ask for what."""

from msgspec import structs

from wordrace.game import (
    challenges,
    control_match,
    event_terms,
    listening,
    manage_players,
    player_actions,
)
from wordrace.game.appeals import ruling
from wordrace.game.room import Room, Viewer
from wordrace.game.roster import Seat
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused


def handle(room: Room, viewer: Viewer, request: requests.GameRequest, now: float) -> None:
    """Changes the room and adds to its effects, or raises `Refused` and does neither."""
    room.clock.advance(now)
    seat = room.roster.seats.get(viewer.seat)
    if isinstance(request, requests.Move):
        player_actions.move(room, _player(seat), request)
    elif isinstance(request, requests.React):
        _react(room, viewer, request.emote)
    else:
        _change(room, viewer, seat, request)
        room.unsaved = True


def _change(
    room: Room,
    viewer: Viewer,
    seat: Seat | None,
    request: requests.PlayerRequest | requests.HostRequest,
) -> None:
    if isinstance(request, requests.PlayerRequest):
        player_actions.handle(room, _player(seat), request)
    elif viewer.role == "host" or (seat and room.hosts(seat)):
        _as_host(room, request, seat)
    elif seat and room.rules.homework and isinstance(request, requests.Next):
        # Only from a reveal, so that a second press costs no item
        control_match.handle(room, structs.replace(request, phase="reveal"))
    else:
        raise Refused("not_allowed", "Only the host can do that.")


def move(room: Room, viewer: Viewer, request: requests.Move, now: float) -> None:
    """A short way through `handle`, for the one request that streams."""
    room.clock.advance(now)
    player_actions.move(room, _player(room.roster.seats.get(viewer.seat)), request)


def _player(seat: Seat | None) -> Seat:
    if seat is None:
        raise Refused("not_allowed", "Only a player can do that.")
    return seat


def _react(room: Room, viewer: Viewer, emote: requests.Emote) -> None:
    if viewer.role != "spectator" or not room.settings.reactions:
        raise Refused("not_allowed", "Only spectators react, and only while the host allows it.")
    room.reactions[emote] = room.reactions.get(emote, 0) + 1


def _as_host(room: Room, request: requests.HostRequest, seat: Seat | None) -> None:
    if _looks_ahead(request) and (seat or room.host_plays):
        raise Refused("not_allowed", "A host who plays cannot look ahead.")
    event_terms.require_kept(room, request)
    if isinstance(request, requests.MatchControl):
        control_match.handle(room, request)
    elif isinstance(request, requests.PlayerManagement):
        manage_players.handle(room, request)
    elif isinstance(request, requests.ChallengeRequest):
        challenges.handle(room, request)
    elif isinstance(request, requests.ListeningRequest):
        listening.handle(room, request)
    elif isinstance(request, requests.Rule):
        ruling.rule(room, seat, request)
    elif isinstance(request, requests.UndoRuling):
        ruling.undo(room, seat, request)
    else:
        control_match.preview(room)


def _looks_ahead(request: requests.HostRequest) -> bool:
    # Skipping by name is answered with the rest of the list.
    skips_by_name = isinstance(request, requests.Skip) and request.item is not None
    return skips_by_name or isinstance(request, requests.Preview)
