"""Who races as what. Two players share a character only once every one is in use."""

from collections import Counter
from zlib import crc32

from wordrace.game.room import Room
from wordrace.game.roster import Seat
from wordrace.protocol.characters import CHARACTERS, Character
from wordrace.protocol.errors import Refused

# Fine to pick, but a tease to be given, so they are dealt last.
DEALT_LAST: tuple[Character, ...] = ("turtle", "elephant", "whale", "snail")
_DEALT_FIRST = tuple(own for own in CHARACTERS if own not in DEALT_LAST)


def deal(room: Room, seat: Seat, wish: str | None = None) -> None:
    """The one that the player wishes for if they may have it, and else the least used."""
    used = _used_by_others(room, seat)
    wished = (own for own in CHARACTERS if own == wish and _is_free(own, used))
    seat.character = next(wished, None) or _least_used(room, used)


def pick(room: Room, seat: Seat, character: Character) -> None:
    if room.match.phase == "playing":
        raise Refused("out_of_turn", "Characters are picked between races.")
    if character != seat.character and not _is_free(character, _used_by_others(room, seat)):
        raise Refused("not_allowed", "Someone else has that character.", detail="taken")
    seat.character = character
    room.roster_changed = room.unsaved = True


def deal_to_those_without(room: Room) -> None:
    """For a snapshot from before there were characters."""
    seats = room.roster.seats
    used = Counter(seat.character for seat in seats.values())
    for seat in seats.values():
        if seat.character is None:
            seat.character = _least_used(room, used)
            used[seat.character] += 1
    for match in filter(None, (room.match, room.match.previous)):
        for standing in match.podium:
            if standing.character is None:
                stayed = seats.get(standing.id)
                standing.character = stayed.character if stayed else _least_used(room, used)
                used[standing.character] += not stayed


def _used_by_others(room: Room, seat: Seat) -> Counter[Character | None]:
    """A removed player keeps theirs, as they may be let in again."""
    return Counter(other.character for other in room.roster.seats.values() if other is not seat)


def _is_free(character: Character, used: Counter[Character | None]) -> bool:
    return not used[character] or all(used[other] for other in CHARACTERS)


def _least_used(room: Room, used: Counter[Character | None]) -> Character:
    first = crc32(room.code.encode()) % len(_DEALT_FIRST)  # so that rooms differ
    return min(_DEALT_FIRST[first:] + _DEALT_FIRST[:first] + DEALT_LAST, key=used.__getitem__)
