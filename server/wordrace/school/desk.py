"""All that a teacher key has, in the one answer that the desk is drawn from."""

import asyncio
import math
from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct

from wordrace.modes import snapshot
from wordrace.school import classes, setups
from wordrace.school.assignments import views as assignments
from wordrace.store import competitions, deck_shares, decks, matches, rooms
from wordrace.store.database import Database
from wordrace.store.tables import RoomRow

RECENT_MATCHES = 6
RECENT_ROOMS = 30


class Named(Struct):
    id: str
    name: str


class OpenRoom(Struct):
    code: str
    mode: str
    language: str
    deck: str | None
    class_id: str | None
    console: bool
    round: int  # 0 in the lobby
    finished: bool
    players: int
    used_at: float


class Desk(Struct):
    rooms: list[OpenRoom]
    setups: list[setups.Setup]
    decks: list[dict[str, object]]  # the teacher's own first, from the newest
    classes: list[Named]
    events: list[Named]  # from here on, the newest first
    groups: list[Named]
    matches: list[matches.Listed]
    assignments: list[assignments.View]


async def of_teacher(database: Database, teacher: str) -> Desk:
    shared = await deck_shares.shared_by(database, teacher)
    visible = sorted(
        await decks.visible_to(database, teacher),
        key=lambda deck: (deck.teacher == decks.EVERYONE, -deck.created_at),
    )
    named = await competitions.names_of(database, teacher)
    stored_rooms = await rooms.latest_of(database, teacher, RECENT_ROOMS)
    return Desk(
        rooms=await asyncio.to_thread(_open_rooms, stored_rooms),
        setups=await setups.of_teacher(database, teacher),
        decks=[decks.summary(deck) | {"linked": deck.id in shared} for deck in visible],
        classes=[Named(own.id, own.name) for own in await classes.of_teacher(database, teacher)],
        events=[Named(id_, name) for id_, kind, name in named if kind == "event"],
        groups=[Named(id_, name) for id_, kind, name in named if kind == "group"],
        matches=await matches.of_teacher(database, teacher, math.inf, RECENT_MATCHES),
        assignments=await assignments.of_teacher(database, teacher),
    )


def _open_rooms(rows: Iterable[RoomRow]) -> list[OpenRoom]:
    """Without practice, which nobody else is waiting for, and heats, which their event lists."""
    found = []
    for row in rows:
        with suppress(snapshot.NewerSnapshot):
            room = snapshot.glance(row.snapshot)
            if not (room.settings.rules.alone or room.settings.rules.fixed):
                found.append(_listed(row, room))
    return found


def _listed(row: RoomRow, room: snapshot.Glance) -> OpenRoom:
    return OpenRoom(
        code=row.code,
        mode=room.settings.mode,
        language=room.settings.language,
        deck=room.origin.deck_name,
        class_id=room.origin.class_id,
        console=room.settings.rules.console,
        round=room.match.number,
        finished=room.match.phase == "finished",
        players=sum(not seat.bot for seat in room.roster.expected()),
        used_at=row.saved_at,
    )
