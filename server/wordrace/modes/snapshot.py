"""A room as stored bytes, which only this file decodes: that takes every mode's structs."""

from random import Random
from typing import Any, TypeVar, get_origin

import msgspec

from wordrace.game import characters, join_and_leave
from wordrace.game.case import Case
from wordrace.game.clock import Clock
from wordrace.game.match import Match
from wordrace.game.mode import Check, Item, Puzzle
from wordrace.game.records import RulingRecord
from wordrace.game.room import Host, Origin, Room
from wordrace.game.roster import Roster
from wordrace.game.round import Round
from wordrace.modes.registry import MODES
from wordrace.protocol.events import Claim
from wordrace.protocol.requests import PhaseName
from wordrace.protocol.settings import RoomSettings

# A new field with a default needs no new version. Anything else does, with an upgrade in `_decode`.
VERSION = 1

T = TypeVar("T")


class Snapshot(msgspec.Struct):
    version: int
    code: str
    settings: RoomSettings
    origin: Origin
    host: Host
    match: Match
    roster: Roster
    clock: Clock


class MatchOutline(msgspec.Struct):
    id: str
    previous: "MatchOutline | None" = None


class Outline(msgspec.Struct):
    """Whose a room is and what it plays, at a fraction of the cost of restoring it."""

    host: Host
    origin: Origin
    settings: RoomSettings
    roster: Roster
    match: MatchOutline

    def holds(self, match_id: str) -> bool:
        """Whether it is at this match, or could return to its podium."""
        match: MatchOutline | None = self.match
        while match and match.id != match_id:
            match = match.previous
        return match is not None


class _Progress(msgspec.Struct):
    phase: PhaseName = "lobby"
    number: int = 0


class Glance(msgspec.Struct):
    """What a list of rooms says of one."""

    settings: RoomSettings
    origin: Origin
    match: _Progress
    roster: Roster


class _RunSoFar(msgspec.Struct):
    check: Check = msgspec.field(default_factory=Check)
    over: bool = False


class _RoundSoFar(msgspec.Struct):
    runs: dict[str, _RunSoFar] = {}


class _MatchSoFar(_Progress):
    review: bool = False
    round: _RoundSoFar | None = None


class Pulse(msgspec.Struct):
    """How far a room's players are. It holds no item, so nothing made from it can tell one."""

    host: Host
    settings: RoomSettings
    match: _MatchSoFar
    roster: Roster


class _Versioned(msgspec.Struct):
    version: int


class _AppealingRun(msgspec.Struct):
    appeal: Claim | None = None
    ruling: str | None = None


class _AppealedRound(msgspec.Struct):
    runs: dict[str, _AppealingRun] = {}


class _AppealedMatch(msgspec.Struct):
    round: _AppealedRound


class _Appealed(msgspec.Struct):
    match: _AppealedMatch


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
    was = _decode(snapshot, Snapshot)
    room = Room(was.code, was.settings, was.origin, was.host, was.match, was.roster, was.clock, rng)
    current = [was.match.round.item] if was.match.round else []
    for item in current + was.match.upcoming + was.match.missed:
        MODES[item.mode].warm(item)
    characters.deal_to_those_without(room)
    _take_over_appeals(room, snapshot)
    join_and_leave.everyone_dropped(room)
    return room


def _take_over_appeals(room: Room, snapshot: bytes) -> None:
    """Release 1.0 kept an appeal and its ruling with the run, and only for one reveal."""
    round_ = room.revealed_round
    if not (round_ and (puzzle := round_.appealable)):
        return
    item, number = round_.item, room.match.number
    for player, run in _decode(snapshot, _Appealed).match.round.runs.items():
        if (claim := run.appeal) is None:
            continue
        if (case := room.match.case(claim)) is None:
            case = Case(claim, puzzle.written(claim), item.mode, item.language, number)
            room.match.cases.append(case)
            if run.ruling:
                _take_over_ruling(room, round_, claim, accepted=run.ruling == "accepted")
        case.askers[player] = number
        case.parties.append(player)
        room.record()  # with a score sheet, so that it can be ruled on later


def _take_over_ruling(room: Room, round_: Round, claim: Claim, *, accepted: bool) -> None:
    item = round_.item
    room.origin.verdicts = room.origin.verdicts.ruling(claim, accepted, teachers=False)
    room.keep_ruling(
        RulingRecord(item.mode, item.language, claim.item, claim.text, accepted, False)
    )
    if accepted:
        round_.granted.append(claim)


def outline(snapshot: bytes) -> Outline:
    return _decode(snapshot, Outline)


def glance(snapshot: bytes) -> Glance:
    return _decode(snapshot, Glance)


def pulse(snapshot: bytes) -> Pulse:
    return _decode(snapshot, Pulse)


def item(stored: bytes) -> Item:
    """One that was stored with its round. May read bundled files."""
    found = cold_item(stored)
    MODES[found.mode].warm(found)
    return found


def cold_item(stored: bytes) -> Item:
    """Not yet fit to be played."""
    found: Item = msgspec.msgpack.decode(stored, type=Item, dec_hook=_mode_struct)
    return found


def _decode(snapshot: bytes, shape: type[T]) -> T:
    if msgspec.msgpack.decode(snapshot, type=_Versioned).version > VERSION:
        raise NewerSnapshot
    return msgspec.msgpack.decode(snapshot, type=shape, dec_hook=_mode_struct)


def _mode_struct(expected: Any, fields: dict[str, Any]) -> Any:
    mode = MODES[fields["type"]]
    struct = {Item: mode.item, Puzzle: mode.puzzle}.get(
        get_origin(expected) or expected, mode.attempt
    )
    return msgspec.convert(fields, struct, str_keys=True)
