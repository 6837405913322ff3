"""Changes a learner's seats in open rooms, whether or not those are running, on any node.

A room that runs here is changed by its actor, and plays on. Any other is changed in the store,
under a new epoch and no owner. Whoever runs it can then no longer save it, and loads it again.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from random import SystemRandom
from typing import Protocol

from sqlalchemy import ColumnElement, Connection, func, or_, update
from sqlmodel import col, select

from wordrace.game.room import Origin, Room
from wordrace.game.roster import Roster, Seat
from wordrace.modes import snapshot
from wordrace.store import drag_logs
from wordrace.store.database import Database
from wordrace.store.tables import RoomRow

Change = Callable[[Room, Seat], None]


class Running(Protocol):
    """The rooms of this node."""

    async def change(self, code: str, step: Callable[[Room], None]) -> bool:
        """Whether the room runs here, and has taken the step and stored it."""

    def reload(self, code: str) -> None: ...


@dataclass(frozen=True)
class Sought:
    learners: Collection[str]
    within: Callable[[Origin], bool]
    teacher: str | None = None  # whose rooms to look in; anyone's if nothing
    names: Collection[str] = ()  # of seats without a learner, in a class's rooms or in `room`
    room: str | None = None  # the code of the only one to look in

    def seats(self, origin: Origin, roster: Roster) -> list[Seat]:
        def is_theirs(seat: Seat) -> bool:
            if seat.learner:
                return seat.learner in self.learners
            by_name = bool(origin.class_id or self.room)
            return by_name and not seat.bot and seat.name.casefold() in self.names

        return [*filter(is_theirs, roster.seats.values())] if self.within(origin) else []


async def change_seats(
    database: Database, sought: Sought, change: Change, running: Running
) -> None:
    if not (sought.learners or sought.names):
        return
    async with database.reading() as session:
        codes = (await session.exec(select(RoomRow.code).where(_likely(database, sought)))).all()

    def step(room: Room) -> None:
        for seat in sought.seats(room.origin, room.roster):
            change(room, seat)

    for code in codes:
        if await running.change(code, step):
            continue
        if await database.write_whole(partial(_change_stored, code, sought, step)):
            running.reload(code)


def _likely(database: Database, sought: Sought) -> ColumnElement[bool]:
    if sought.room is not None:
        return col(RoomRow.code) == sought.room
    if sought.teacher:
        return col(RoomRow.teacher) == sought.teacher
    return mentioning(database, sought.learners)


def mentioning(database: Database, texts: Collection[str]) -> ColumnElement[bool]:
    """The rooms whose snapshots hold any of these."""
    snapshots = col(RoomRow.snapshot)
    if database.file:
        return or_(*(func.instr(snapshots, own.encode()) > 0 for own in texts))
    return or_(*(func.pg_catalog.position(snapshots, own.encode()) > 0 for own in texts))


def _change_stored(
    code: str, sought: Sought, step: Callable[[Room], None], connection: Connection
) -> bool:
    query = select(RoomRow.snapshot, RoomRow.teacher).filter_by(code=code).with_for_update()
    if (stored := connection.execute(query).first()) is None:
        return False
    outline = snapshot.outline(stored.snapshot)
    outline.origin.teacher = stored.teacher or outline.origin.teacher
    if not sought.seats(outline.origin, outline.roster):
        return False
    log = drag_logs.read(connection, {code: stored.snapshot})[code].log
    room = snapshot.restore(stored.snapshot, SystemRandom(), log)
    room.origin.teacher = outline.origin.teacher
    step(room)
    changed = {"snapshot": snapshot.take(room), "epoch": RoomRow.epoch + 1, "owner": None}
    connection.execute(update(RoomRow).filter_by(code=code).values(changed))
    return True
