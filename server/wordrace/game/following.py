"""Who may follow a player's hand, and what they are told of it."""

from collections.abc import Hashable, Iterable

from wordrace.game import views
from wordrace.game.effects import To
from wordrace.game.mode import Followable
from wordrace.game.room import Room, Viewer
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Hand
from wordrace.protocol.requests import Drag, Follow, Move


def granted(room: Room, viewer: Viewer, request: Follow) -> list[str]:
    """The players that a `follow` names, or a refusal if any of them may not be followed."""
    players = list(dict.fromkeys([request.id, *request.also])) if request.id else []
    if players and not _may_read(room, viewer):
        raise Refused("not_allowed", "Only someone who may read the boards can follow a hand.")
    if not all(_is_here(room, player) for player in players):
        raise Refused("not_found", "There is no such player in this room.")
    return players


def still_granted(room: Room, viewer: Viewer, players: Iterable[str]) -> list[str]:
    return [own for own in players if _is_here(room, own)] if _may_read(room, viewer) else []


def rights(room: Room) -> Hashable:
    """All that `still_granted` goes by. While this stays the same, no follow has to end."""
    readers = [views.may_read_boards(room, role) for role in ("host", "spectator")]
    gone = [player for player in room.followed if not _is_here(room, player)]
    return (*readers, tuple(room.match.finalists), *gone)


def show_hand(room: Room, player: str, move: Move) -> None:
    """Of a move that was taken."""
    if not (player in room.followed and isinstance(move, Drag) and (round_ := room.live_round)):
        return
    run, shown = round_.runs[player], move
    if run.challenge and isinstance(round_.puzzle, Followable):
        if (on_common_board := round_.puzzle.shown_drag(run.attempt, move)) is None:
            return
        shown = on_common_board
    hand = Hand(player, shown.tile, shown.path, shown.held, room.match.number, shown.shifted)
    room.send(To.FOLLOWERS, hand)


def _may_read(room: Room, viewer: Viewer) -> bool:
    return room.match.only_watches(viewer.seat) or views.may_read_boards(room, viewer.role)


def _is_here(room: Room, player: str) -> bool:
    seat = room.roster.seats.get(player)
    return seat is not None and not seat.removed
