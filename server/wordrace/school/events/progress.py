"""How far each heat is. It is read from the store, so it is the same on every node."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import fmean
from typing import Literal

from msgspec import Struct
from sqlalchemy import func
from sqlmodel import col, select

from wordrace.modes import snapshot
from wordrace.modes.snapshot import Pulse
from wordrace.school.events import records
from wordrace.store import drag_logs
from wordrace.store.database import Database
from wordrace.store.tables import CompetitionRow, MatchRow, MeetingRow, RoomRow, RoundRow

MAX_RIDERS = 6

State = Literal["waiting", "running", "played", "voided"]


class Progress(Struct):
    state: State
    matches: list[str]  # several if its room closed halfway, and it went on in another
    rounds: int  # that are scored
    under_way: float = 0  # the share of the next that its players have built
    present: int = 0
    riders: list[str | None] = []  # the characters of a few of them
    has_room: bool = False  # one that can still be played in, if the heat is not over


async def of(
    database: Database, event: CompetitionRow, meetings: Sequence[MeetingRow]
) -> dict[str, Progress]:
    """By the meetings' ids."""
    rounds = select(func.count()).where(RoundRow.match_id == MatchRow.id).scalar_subquery()
    played = select(MatchRow.host, MatchRow.id, MatchRow.finished, rounds).where(
        col(MatchRow.host).in_(own.host for own in meetings), ~col(MatchRow.review)
    )
    matches: defaultdict[str, dict[str, int]] = defaultdict(dict)
    finished = set()
    async with database.reading() as session:
        await database.hold_still(session)
        for host, match_id, over, count in await session.exec(
            played.order_by(col(MatchRow.played_at))
        ):
            matches[host][match_id] = count
            finished |= {host} if over else set()
        codes = [own.room_code for own in meetings if not (own.voided or own.host in finished)]
        its_rooms = select(RoomRow.code, RoomRow.snapshot).where(col(RoomRow.code).in_(codes))
        snapshots = dict((await session.exec(its_rooms)).all())
        stored = await (await session.connection()).run_sync(drag_logs.read, snapshots)
    rooms = await asyncio.to_thread(_by_host, stored.values()) if stored else {}

    found = {}
    for meeting in meetings:
        own = matches[meeting.host]
        progress = Progress("waiting", list(own), sum(own.values()))
        if meeting.voided or meeting.host in finished:
            progress.state = "voided" if meeting.voided else "played"
        elif room := rooms.get(meeting.host):
            _add_room(progress, room)
        if progress.state == "waiting" and progress.rounds >= records.rounds(event, meeting):
            progress.state = "played"  # its room closed at the last reveal
        found[meeting.id] = progress
    return found


def _by_host(snapshots: Iterable[drag_logs.Stored]) -> dict[str, Pulse]:
    """Not by code, which may have gone to another room."""
    rooms = {}
    for stored in snapshots:
        with suppress(snapshot.NewerSnapshot):
            room = snapshot.pulse(*stored)
            rooms[room.host.token] = room
    return rooms


def _add_room(progress: Progress, room: Pulse) -> None:
    if room.match.phase == "finished":  # it was ended before anything was scored
        return
    seats = [seat for seat in room.roster.expected() if seat.online and not seat.bot]
    progress.has_room, progress.present = True, len(seats)
    progress.riders = [seat.character for seat in seats[:MAX_RIDERS]]
    if room.match.phase != "lobby":
        progress.state = "running"
    if room.match.phase == "playing" and room.match.round:
        runs = [run for seat in seats if (run := room.match.round.runs.get(seat.id))]
        bars = [
            100 if run.over else run.check.activity if room.settings.exam else run.check.progress
            for run in runs
        ]
        progress.under_way = round(fmean(bars or [0]) / 100, 2)
