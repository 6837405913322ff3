"""A room as stored bytes, which only this file decodes: that takes every mode's structs.

They are a snapshot, and a log of the drags since. The log is a row of Zstandard frames, each
after its length.
"""

import math
import struct
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeVar, get_origin

import msgspec

from wordrace.game import characters, drag_log, join_and_leave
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
from wordrace.zstandard import zstd

# A new field with a default needs no new version. Anything else does, with an upgrade in `_decode`.
VERSION = 1

SIZE_STEP_BYTES = 4096
_NO_PADDING = msgspec.msgpack.encode(b"")
_BIN_32, _PADDING_HEAD = 0xC6, struct.Struct(">BI")  # MessagePack's type, and a length

_LENGTH = struct.Struct("<I")
_compressor = zstd.ZstdCompressor(level=1)  # making one costs more than a frame does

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
    padding: bytes = b""  # the last, so that `take` can fill it in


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


def take(room: Room, least_bytes: int | None = None) -> bytes:
    """With `least_bytes`, it is padded to that or the next step above.

    SQLite writes over a row of the same size in place. Otherwise it also wipes the old pages.
    """
    parts = room.code, room.settings, room.origin, room.host, room.match, room.roster, room.clock
    taken = msgspec.msgpack.encode(Snapshot(VERSION, *parts))
    if least_bytes is None:
        return taken
    start = taken[: -len(_NO_PADDING)]
    unpadded = len(start) + _PADDING_HEAD.size
    size = max(least_bytes, math.ceil(unpadded / SIZE_STEP_BYTES) * SIZE_STEP_BYTES)
    return (start + _PADDING_HEAD.pack(_BIN_32, size - unpadded)).ljust(size, b"\0")


def take_step(room: Room) -> msgspec.Raw:
    return msgspec.Raw(msgspec.msgpack.encode(drag_log.take_step(room)))


def log_entry(steps: Sequence[msgspec.Raw]) -> bytes:
    frame = _compressor.compress(msgspec.msgpack.encode(steps), _compressor.FLUSH_FRAME)
    return _LENGTH.pack(len(frame)) + frame


def folded(snapshot: bytes, log: bytes) -> bytes:
    """The snapshot that would have been taken at the end of this log."""
    return take(_as_it_was(snapshot, log, Random()))


def restore(snapshot: bytes, rng: Random, log: bytes = b"") -> Room:
    """The room with nobody connected and its clock stopped. May read bundled files."""
    room = _as_it_was(snapshot, log, rng)
    characters.deal_to_those_without(room)
    _take_over_appeals(room, snapshot)
    join_and_leave.everyone_dropped(room)
    return room


def _as_it_was(snapshot: bytes, log: bytes, rng: Random) -> Room:
    was = _decode(snapshot, Snapshot)
    room = Room(was.code, was.settings, was.origin, was.host, was.match, was.roster, was.clock, rng)
    current = [was.match.round.item] if was.match.round else []
    for item in current + was.match.upcoming + was.match.missed:
        MODES[item.mode].warm(item)
    drag_log.retrace(room, (step for frame in _frames(log) for step in _steps(frame)))
    return room


def _frames(log: bytes) -> Iterator[bytes]:
    end = 0
    while end < len(log):
        start = end + _LENGTH.size
        end = start + _LENGTH.unpack_from(log, end)[0]
        yield log[start:end]


def _steps(frame: bytes) -> list[drag_log.Step]:
    return msgspec.msgpack.decode(zstd.decompress(frame), type=list[drag_log.Step])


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


def pulse(snapshot: bytes, log: bytes) -> Pulse:
    found = _decode(snapshot, Pulse)
    if found.match.round and (frames := list(_frames(log))):
        bars = _steps(frames[-1])[-1].bars
        for run, bar in zip(found.match.round.runs.values(), bars, strict=False):
            run.check = Check(progress=bar, activity=bar)
    return found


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
    shape = {Item: mode.item, Puzzle: mode.puzzle}.get(
        get_origin(expected) or expected, mode.attempt
    )
    return msgspec.convert(fields, shape, str_keys=True)
