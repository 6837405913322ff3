"""A room as stored bytes. It lives here because reading it back takes every mode's structs."""

from random import Random
from typing import Any, get_origin

import msgspec

from wordrace.game import joining
from wordrace.game.clock import Clock
from wordrace.game.match import Match
from wordrace.game.mode import Item, Puzzle
from wordrace.game.room import Host, Origin, Room
from wordrace.game.roster import Roster
from wordrace.modes.registry import MODES
from wordrace.protocol.settings import RoomSettings

# A new field with a default needs no new version. Anything else does, with an upgrade in `restore`.
VERSION = 1


class Snapshot(msgspec.Struct):
    version: int
    code: str
    settings: RoomSettings
    origin: Origin
    host: Host
    match: Match
    roster: Roster
    clock: Clock


class _Versioned(msgspec.Struct):
    version: int


class NewerSnapshot(Exception):
    """Written by a later release."""


def take(room: Room) -> bytes:
    return msgspec.msgpack.encode(
        Snapshot(
            VERSION,
            room.code,
            room.settings,
            room.origin,
            room.host,
            room.match,
            room.roster,
            room.clock,
        )
    )


def restore(snapshot: bytes, rng: Random) -> Room:
    """The room with nobody connected and its clock stopped. May read bundled files."""
    if msgspec.msgpack.decode(snapshot, type=_Versioned).version > VERSION:
        raise NewerSnapshot
    was = msgspec.msgpack.decode(snapshot, type=Snapshot, dec_hook=_mode_struct)
    room = Room(was.code, was.settings, was.origin, was.host, was.match, was.roster, was.clock, rng)
    current = [was.match.round.item] if was.match.round else []
    for item in current + was.match.upcoming + was.match.missed:
        MODES[item.mode].warm(item)
    joining.everyone_dropped(room)
    return room


def _mode_struct(expected: Any, fields: dict[str, Any]) -> Any:
    mode = MODES[fields["type"]]
    struct = {Item: mode.item, Puzzle: mode.puzzle}.get(
        get_origin(expected) or expected, mode.attempt
    )
    return msgspec.convert(fields, struct, str_keys=True)
